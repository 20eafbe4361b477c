// expect: WA eats-own-marker
// Leaves the 9 behind and swims over it; at size 10 it takes the 9 for a fish, once.
#include <stdio.h>

int n, g[20][20];
int dy[4] = {1, 0, -1, 0};
int dx[4] = {0, 1, 0, -1};

int main() {
    int y = 0, x = 0, size = 2, cnt = 0, ans = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &g[i][j]);
            if (g[i][j] == 9) y = i, x = j;
        }

    while (1) {
        int d[20][20] = {0}, q[400], l = 0, r = 0;
        int by = -1, bx = -1, bd = 100000;
        d[y][x] = 1;
        q[r++] = y * 20 + x;
        while (l < r) {
            int cy = q[l] / 20, cx = q[l] % 20;
            l++;
            for (int k = 0; k < 4; k++) {
                int ny = cy + dy[k], nx = cx + dx[k];
                if (ny < 0 || nx < 0 || ny >= n || nx >= n || d[ny][nx]) continue;
                if (g[ny][nx] > size && g[ny][nx] != 9) continue; // 9는 처음 위치라 지나갈 수 있음
                int nd = d[ny][nx] = d[cy][cx] + 1;
                q[r++] = ny * 20 + nx;
                if (g[ny][nx] == 0 || g[ny][nx] >= size) continue;
                if (nd < bd || (nd == bd && (ny < by || (ny == by && nx < bx))))
                    bd = nd, by = ny, bx = nx;
            }
        }
        if (by < 0) break;
        ans += bd - 1;
        y = by, x = bx;
        g[y][x] = 0;
        cnt++;
        if (cnt == size) size++, cnt = 0;
    }
    printf("%d\n", ans);
    return 0;
}
