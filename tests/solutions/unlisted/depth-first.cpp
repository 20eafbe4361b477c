// expect: WA
// Measures distances with a depth-first search that visits each cell once, so routes are not shortest.
#include <cstdio>
#include <cstring>

int n, sz = 2;
int a[20][20], depth[20][20];

void dfs(int y, int x, int d) {
    if (y < 0 || x < 0 || y >= n || x >= n) return;
    if (depth[y][x] != -1 || a[y][x] > sz) return;
    depth[y][x] = d;
    dfs(y - 1, x, d + 1);
    dfs(y, x - 1, d + 1);
    dfs(y, x + 1, d + 1);
    dfs(y + 1, x, d + 1);
}

int main() {
    int y = 0, x = 0, cnt = 0, ans = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &a[i][j]);
            if (a[i][j] == 9) y = i, x = j, a[i][j] = 0;
        }
    while (true) {
        memset(depth, -1, sizeof(depth));
        dfs(y, x, 0);
        int near = 1e9;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                bool edible = a[i][j] > 0 && a[i][j] < sz;
                if (edible && depth[i][j] != -1 && depth[i][j] < near) near = depth[i][j], y = i, x = j;
            }
        if (near == 1e9) break;
        ans += near;
        a[y][x] = 0;
        if (++cnt == sz) sz++, cnt = 0;
    }
    printf("%d\n", ans);
}
