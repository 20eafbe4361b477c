// expect: WA small-infinity
// The minimum starts at 100, so every trip of 100 or more is lost.
#include <stdio.h>
#include <string.h>
#define MAX 20
#define INF 100

int n, arr[MAX][MAX], dist[MAX][MAX];
int min_dist, min_x, min_y;
int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};

void bfs(int sx, int sy, int size) {
    int qx[MAX * MAX], qy[MAX * MAX], in = 0, out = 0;
    memset(dist, -1, sizeof(dist));
    dist[sx][sy] = 0;
    qx[in] = sx; qy[in++] = sy;
    while (out < in) {
        int x = qx[out], y = qy[out++];
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
            if (dist[nx][ny] != -1 || arr[nx][ny] > size) continue;
            dist[nx][ny] = dist[x][y] + 1;
            qx[in] = nx; qy[in++] = ny;
        }
    }
    min_dist = INF; // N이 20 이하라 충분
    for (int x = 0; x < n; x++)
        for (int y = 0; y < n; y++)
            if (dist[x][y] > 0 && arr[x][y] > 0 && arr[x][y] < size && dist[x][y] < min_dist) {
                min_dist = dist[x][y];
                min_x = x;
                min_y = y;
            }
}

int main() {
    int size = 2, eat = 0, result = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &arr[i][j]);
            if (arr[i][j] == 9) { min_x = i; min_y = j; }
        }
    while (1) {
        arr[min_x][min_y] = 0;
        bfs(min_x, min_y, size);
        if (min_dist == INF) break;
        result += min_dist;
        if (++eat == size) { size++; eat = 0; }
    }
    printf("%d\n", result);
    return 0;
}
