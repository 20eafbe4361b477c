// expect: WA
// Keeps the entries of the old search in its queue after a meal.
#include <bits/stdc++.h>
using namespace std;
#define MAX 21

int n, g[MAX][MAX], vis[MAX][MAX];
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, -1, 0, 1};
priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> pq;

void restart(int r, int c)
{
    memset(vis, 0, sizeof(vis));  // fault
    g[r][c] = 0;
    vis[r][c] = 1;
    pq.push({0, r, c});  // fault
}

int main()
{
    cin >> n;
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < n; ++j)
        {
            cin >> g[i][j];
            if (g[i][j] == 9) restart(i, j);
        }
    int w = 2, k = 0, res = 0;
    while (!pq.empty())
    {
        auto [d, r, c] = pq.top();
        pq.pop();
        if (0 < g[r][c] && g[r][c] < w)
        {
            res += d;  // seen: clock
            if (++k == w) { ++w; k = 0; }
            restart(r, c);
            continue;
        }
        for (int i = 0; i < 4; ++i)
        {
            int nr = r + dr[i], nc = c + dc[i];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || vis[nr][nc] || g[nr][nc] > w) continue;
            vis[nr][nc] = 1;
            pq.push({d + 1, nr, nc});
        }
    }
    cout << res << '\n';
    return 0;
}
