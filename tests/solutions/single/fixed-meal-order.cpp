// expect: WA fixed-meal-order
// Sorts the fish once, by distance from the start, and always takes the first one it can eat.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int INF = 987654321;
int n, a[20][20], cost[20][20], sy, sx, power = 2;

void spread() {
    fill(&cost[0][0], &cost[0][0] + 400, INF);
    queue<pair<int, int>> q;
    q.push({sy, sx});
    cost[sy][sx] = 0;
    while (q.size()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + "0211"[d] - '1', nx = x + "1102"[d] - '1';
            if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
            if (cost[ny][nx] != INF || a[ny][nx] > power) continue;
            cost[ny][nx] = cost[y][x] + 1;
            q.push({ny, nx});
        }
    }
}

int main() {
    vector<pair<int, int>> fish;
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> a[i][j];
            if (a[i][j] == 9) sy = i, sx = j, a[i][j] = 0;
            if (a[i][j]) fish.push_back({i, j});
        }
    spread();
    // 가까운 순서로 미리 정렬
    stable_sort(fish.begin(), fish.end(), [](pair<int, int> p, pair<int, int> q) {
        return cost[p.first][p.second] < cost[q.first][q.second];
    });
    int ans = 0, cnt = 0;
    while (true) {
        auto it = find_if(fish.begin(), fish.end(), [](pair<int, int> p) {
            return a[p.first][p.second] < power && cost[p.first][p.second] != INF;
        });
        if (it == fish.end()) break;
        sy = it->first, sx = it->second;
        fish.erase(it);
        ans += cost[sy][sx];
        a[sy][sx] = 0;
        if (++cnt == power) power++, cnt = 0;
        spread();
    }
    cout << ans << "\n";
}
