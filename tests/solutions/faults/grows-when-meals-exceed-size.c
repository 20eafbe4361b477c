// expect: WA grows-late
// Grows only when the count of meals exceeds its size.
#include <stdio.h>

typedef struct { int r, c, d; } Pos;
int n, map[20][20];
int dr[4] = {-1, 0, 0, 1}, dc[4] = {0, -1, 1, 0};

Pos bfs(Pos s, int size) {
    Pos queue[400], best = {0, 0, 0};
    char visit[20][20] = {{0}};
    int front = 0, rear = 0, i;
    s.d = 0;
    queue[rear++] = s;
    visit[s.r][s.c] = 1;
    while (front < rear) {
        Pos p = queue[front++];
        if (best.d && p.d > best.d) break;
        if (map[p.r][p.c] && map[p.r][p.c] < size)
            if (!best.d || p.r < best.r || (p.r == best.r && p.c < best.c)) best = p;
        for (i = 0; i < 4; i++) {
            Pos t = {p.r + dr[i], p.c + dc[i], p.d + 1};
            if (t.r < 0 || t.c < 0 || t.r >= n || t.c >= n) continue;
            if (visit[t.r][t.c] || map[t.r][t.c] > size) continue;
            visit[t.r][t.c] = 1;
            queue[rear++] = t;
        }
    }
    return best;
}

int main(void) {
    Pos shark = {0, 0, 0};
    int i, j, size = 2, eat = 0, sec = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++) {
            scanf("%d", &map[i][j]);
            if (map[i][j] == 9) { shark.r = i; shark.c = j; map[i][j] = 0; }
        }
    while ((shark = bfs(shark, size)).d) {
        map[shark.r][shark.c] = 0;
        sec += shark.d;
        eat++;
        if (eat > size) {  // fault; seen: size
            size++;
            eat = 0;
        }
    }
    printf("%d", sec);
    return 0;
}
