// expect: WA trip-off-by-one
// Starts its distances at 1 and never takes that 1 off a trip.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, sx = 0, sy = 0;
    scanf("%d", &n);
    vector<vector<int>> a(n + 2, vector<int>(n + 2, 1000));
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++) {
            scanf("%d", &a[x][y]);
            if (a[x][y] == 9) sx = x, sy = y;
        }
    int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
    int level = 2, food = 0, t = 0;
    for (;;) {
        a[sx][sy] = 0;
        vector<vector<int>> c(n + 2, vector<int>(n + 2));
        queue<int> qx, qy;
        qx.push(sx); qy.push(sy); c[sx][sy] = 1;
        while (qx.size()) {
            int x = qx.front(), y = qy.front();
            qx.pop(); qy.pop();
            for (int k = 0; k < 4; k++) {
                int xx = x + dx[k], yy = y + dy[k];
                if (!c[xx][yy] && a[xx][yy] <= level) c[xx][yy] = c[x][y] + 1, qx.push(xx), qy.push(yy);
            }
        }
        int mn = 1e9;
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= n; x++)
                if (c[x][y] && a[x][y] && a[x][y] < level && c[x][y] < mn) mn = c[x][y], sx = x, sy = y;
        if (mn == 1e9) break;
        t += mn;  // fault; seen: clock
        if (++food == level) level++, food = 0;
    }
    printf("%d\n", t);
}
