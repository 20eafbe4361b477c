// expect: WA equal-is-food
#include <bits/stdc++.h>
using namespace std;
struct Fish { int d, r, c; bool operator<(const Fish& o) const { return tie(d, r, c) < tie(o.d, o.r, o.c); } };
int n, sz = 2, eat, t, sr, sc;
int dr[4] = {-1, 0, 0, 1}, dc[4] = {0, -1, 1, 0};
vector<vector<int>> g;
bool step() {
  vector<vector<bool>> seen(n, vector<bool>(n));
  queue<Fish> q; vector<Fish> food;
  q.push({0, sr, sc}); seen[sr][sc] = true;
  while (!q.empty()) {
    Fish f = q.front(); q.pop();
    if (g[f.r][f.c] > 0 && g[f.r][f.c] <= sz) food.push_back(f);  // fault
    for (int i = 0; i < 4; i++) {
      int a = f.r + dr[i], b = f.c + dc[i];
      if (a < 0 || b < 0 || a >= n || b >= n) continue;
      if (seen[a][b] || g[a][b] > sz) continue;
      seen[a][b] = true; q.push({f.d + 1, a, b});
    }
  }
  if (food.empty()) return false;
  sort(food.begin(), food.end());
  t += food[0].d; sr = food[0].r; sc = food[0].c; g[sr][sc] = 0;
  if (++eat == sz) { sz++; eat = 0; }
  return true;
}
int main() {
  ios::sync_with_stdio(false); cin.tie(nullptr);
  cin >> n; g.resize(n); for (auto& row : g) row.reserve(n);
  for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
    cin >> g[r][c];
    if (g[r][c] == 9) { sr = r; sc = c; g[r][c] = 0; }
  }
  while (step());
  cout << t << '\n';
}
