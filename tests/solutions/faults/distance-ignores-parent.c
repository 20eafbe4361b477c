// expect: WA
// Adds 1 to a cell's own distance instead of its parent's, so that every fish is 1 away.
#include <stdio.h>
#include <string.h>

int main(void)
{
    int sea[20][20], dist[20][20], check[20][20], q[400][2];
    int mv[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int n, i, j, y = 0, x = 0, big = 2, cnt = 0, total = 0;

    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++) {
            scanf("%d", &sea[i][j]);
            if (sea[i][j] == 9) { y = i; x = j; }
        }
    while (1) {
        int head = 0, tail = 1, near = -1;
        memset(dist, 0, sizeof(dist));
        memset(check, 0, sizeof(check));
        sea[y][x] = 0;
        check[y][x] = 1;
        q[0][0] = y; q[0][1] = x;
        while (head != tail) {
            int cy = q[head][0], cx = q[head][1];
            head++;
            for (i = 0; i < 4; i++) {
                int ny = cy + mv[i][0], nx = cx + mv[i][1];
                if (ny >= 0 && ny < n && nx >= 0 && nx < n && !check[ny][nx] && sea[ny][nx] <= big) {
                    check[ny][nx] = 1;
                    dist[ny][nx] = dist[ny][nx] + 1;  // fault
                    q[tail][0] = ny; q[tail][1] = nx; tail++;
                }
            }
        }
        for (i = 0; i < n; i++)
            for (j = 0; j < n; j++)
                if (check[i][j] && sea[i][j] > 0 && sea[i][j] < big && (near < 0 || dist[i][j] < near)) {
                    near = dist[i][j]; y = i; x = j;
                }
        if (near < 0) break;
        total += near;  // seen: clock
        if (++cnt == big) { big++; cnt = 0; }
    }
    printf("%d\n", total);
    return 0;
}
