// expect: WA tie-by-straight-line
// Settles equal true distances by row plus column difference first.
#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
#define rep(i, n) for (int i = 0; i < (n); i++)

int n, board[22][22], dist[22][22];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    cin >> n;
    pair<int, int> s;
    rep(i, n) rep(j, n) { cin >> board[i][j]; if (board[i][j] == 9) s = {i, j}; }
    int sz = 2, cnt = 0, ans = 0;
    while (1) {
        board[s.X][s.Y] = 0;
        memset(dist, -1, sizeof dist);
        queue<pair<int, int>> Q;
        Q.push(s); dist[s.X][s.Y] = 0;
        while (!Q.empty()) {
            auto cur = Q.front(); Q.pop();
            rep(dir, 4) {
                int nx = cur.X + dx[dir], ny = cur.Y + dy[dir];
                if (nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
                if (dist[nx][ny] >= 0 || board[nx][ny] > sz) continue;
                dist[nx][ny] = dist[cur.X][cur.Y] + 1;
                Q.push({nx, ny});
            }
        }
        vector<array<int, 4>> v;
        rep(i, n) rep(j, n)
            if (dist[i][j] > 0 && board[i][j] && board[i][j] < sz)
                v.push_back({dist[i][j], abs(i - s.X) + abs(j - s.Y), i, j});  // fault
        if (v.empty()) break;
        sort(v.begin(), v.end());
        ans += v[0][0];
        s = {v[0][2], v[0][3]};  // seen: fish
        if (++cnt == sz) sz++, cnt = 0;
    }
    cout << ans;
}
