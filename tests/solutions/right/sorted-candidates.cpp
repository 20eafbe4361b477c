// expect: AC
#include <bits/stdc++.h>
using namespace std;

int n, sea[21][21];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

// 먹을 수 있는 물고기를 (거리, 행, 열)로 모은다
vector<tuple<int, int, int>> bfs(int sx, int sy, int sz) {
    vector<tuple<int, int, int>> res;
    vector<vector<int>> d(n, vector<int>(n, -1));
    queue<pair<int, int>> q;
    q.push({sx, sy});
    d[sx][sy] = 0;
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
            if (d[nx][ny] != -1 || sea[nx][ny] > sz) continue;
            d[nx][ny] = d[x][y] + 1;
            q.push({nx, ny});
            if (sea[nx][ny] && sea[nx][ny] < sz) res.emplace_back(d[nx][ny], nx, ny);
        }
    }
    return res;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int x = 0, y = 0;
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> sea[i][j];
            if (sea[i][j] == 9) x = i, y = j, sea[i][j] = 0;
        }
    int sz = 2, cnt = 0, ans = 0;
    while (true) {
        auto v = bfs(x, y, sz);
        if (v.empty()) break;
        sort(v.begin(), v.end());
        ans += get<0>(v[0]);
        x = get<1>(v[0]);
        y = get<2>(v[0]);
        sea[x][y] = 0;
        if (++cnt == sz) sz++, cnt = 0;
    }
    cout << ans << '\n';
}
