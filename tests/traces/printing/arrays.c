#include <stdio.h>
#include <string.h>

int n, sea[21][21], dist[21][21], qy[500], qx[500], head, tail;
const int dy[] = {1, 0, 0, -1}, dx[] = {0, 1, -1, 0};

void grow(int* size, int* eaten) {
  if (++*eaten == *size) ++*size, *eaten = 0;
}

int main(void) {
  int y = 0, x = 0, size = 2, eaten = 0, time = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      scanf("%d", &sea[i][j]);
      if (sea[i][j] == 9) y = i, x = j, sea[i][j] = 0;
    }
  }
  for (;;) {
    int best = 999, by = -1, bx = -1;
    memset(dist, -1, sizeof dist);
    head = tail = 0;
    qy[tail] = y;
    qx[tail++] = x;
    dist[y][x] = 0;
    while (head < tail) {
      char queued[200] = "";
      for (int i = head; i < tail; i++) sprintf(queued + strlen(queued), "(%d,%d)", qy[i], qx[i]);
      printf("@queue=%s|size=%d|by=%d|cy=|i=\n", queued, size, by);
      int cy = qy[head], cx = qx[head];
      head++;
      for (int k = 0; k < 4; k++) {
        int ny = cy + dy[k], nx = cx + dx[k];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
        if (dist[ny][nx] != -1 || sea[ny][nx] > size) continue;
        dist[ny][nx] = dist[cy][cx] + 1;
        qy[tail] = ny;
        qx[tail] = nx;
        tail++;
        if (sea[ny][nx] == 0 || sea[ny][nx] == size || dist[ny][nx] > best) continue;
        if (dist[ny][nx] < best || ny < by || (ny == by && nx < bx)) {
          best = dist[ny][nx];
          by = ny;
          bx = nx;
        }
      }
    }
    if (by < 0) break;
    char reached[200] = "";
    for (int i = 0; i < n * n; i++) {
      if (dist[i / n][i % n] >= 0) sprintf(reached + strlen(reached), "(%d,%d)", i / n, i % n);
    }
    printf("@queue=|@candidate=(%d,%d)|@number=%s\n", by, bx, reached);
    y = by;
    x = bx;
    sea[y][x] = 0;
    time += best;
    grow(&size, &eaten);
    printf("size=%d|eaten=%d|time=%d\n", size, eaten, time);
  }
  printf("%d\n", time);
  return 0;
}
