// expect: WA unreachable-is-free
// Scans the distances without looking at visited, so a fish it never reached is at distance 0.
#include <climits>
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int N, sea[21][21], dis[21][21];
bool vis[21][21];
int dR[4] = {1, -1, 0, 0}, dC[4] = {0, 0, 1, -1};

void bfs(int r, int c, int s) {
    memset(dis, 0, sizeof(dis));
    memset(vis, false, sizeof(vis));
    queue<int> rows, cols;
    rows.push(r); cols.push(c);
    vis[r][c] = true;
    while (!rows.empty()) {
        r = rows.front(); rows.pop();
        c = cols.front(); cols.pop();
        for (int i = 0; i < 4; i++) {
            int R = r + dR[i], C = c + dC[i];
            if (R < 1 || C < 1 || R > N || C > N || vis[R][C] || sea[R][C] > s) continue;
            vis[R][C] = true;
            dis[R][C] = dis[r][c] + 1;
            rows.push(R); cols.push(C);
        }
    }
}

int main() {
    int r = 0, c = 0, s = 2, need = 2, ret = 0;
    scanf("%d", &N);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) {
            scanf("%d", &sea[i][j]);
            if (sea[i][j] == 9) { r = i; c = j; sea[i][j] = 0; }
        }
    while (1) {
        bfs(r, c, s);
        int mn = INT_MAX;
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= N; j++)
                if (0 < sea[i][j] && sea[i][j] < s && dis[i][j] < mn) {
                    mn = dis[i][j];
                    r = i;
                    c = j;
                }
        if (mn == INT_MAX) break;
        ret += mn;
        sea[r][c] = 0;
        if (--need == 0) need = ++s;
    }
    printf("%d", ret);
}
