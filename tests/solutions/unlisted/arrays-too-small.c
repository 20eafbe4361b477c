// expect: WA|RE|TLE
// Counts rows and columns from 1 in 20x20 arrays, which are one short when N is 20.
#include <stdio.h>
#include <string.h>

int map[20][20];
int visit[20][20];
int que[1000][2];
int dx[4] = {0, 0, -1, 1}, dy[4] = {-1, 1, 0, 0};

int main() {
    int n, x = 0, y = 0, size = 2, eat = 0, time = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            scanf("%d", &map[i][j]);
            if (map[i][j] == 9) { x = i; y = j; map[i][j] = 0; }
        }
    while (1) {
        int f = 0, r = 1, best = 9999;
        memset(visit, 0, sizeof(visit));
        que[0][0] = x;
        que[0][1] = y;
        visit[x][y] = 1;
        while (f < r) {
            int cx = que[f][0], cy = que[f][1];
            f++;
            for (int k = 0; k < 4; k++) {
                int nx = cx + dx[k], ny = cy + dy[k];
                if (nx < 1 || ny < 1 || nx > n || ny > n) continue;
                if (visit[nx][ny] || map[nx][ny] > size) continue;
                visit[nx][ny] = visit[cx][cy] + 1;
                que[r][0] = nx;
                que[r][1] = ny;
                r++;
                if (map[nx][ny] == 0 || map[nx][ny] == size) continue;
                int d = visit[cx][cy];
                if (d < best || (d == best && (nx < x || (nx == x && ny < y)))) {
                    best = d;
                    x = nx;
                    y = ny;
                }
            }
        }
        if (best == 9999) break;
        time += best;
        map[x][y] = 0;
        if (++eat == size) { size++; eat = 0; }
    }
    printf("%d\n", time);
    return 0;
}
