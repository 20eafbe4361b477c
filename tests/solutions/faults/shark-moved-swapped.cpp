// expect: WA row-column-swapped
// Moves the shark to the eaten fish with row and column swapped.
#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
typedef tuple<int, int, int> tiii;

int n, arr[20][20];
int shark_x, shark_y, shark_size = 2;

vector<tiii> bfs() {
    vector<tiii> ret;
    bool chk[20][20] = {false};
    queue<tiii> q;
    q.emplace(0, shark_y, shark_x);
    chk[shark_y][shark_x] = true;
    while (!q.empty()) {
        int d, y, x;
        tie(d, y, x) = q.front(); q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + "0112"[i] - '1', nx = x + "1021"[i] - '1';
            if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
            if (chk[ny][nx] || arr[ny][nx] > shark_size) continue;
            chk[ny][nx] = true;
            q.emplace(d + 1, ny, nx);
            if (arr[ny][nx] && arr[ny][nx] < shark_size) ret.push_back(q.back());
        }
    }
    return ret;
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> arr[i][j];
            if (arr[i][j] == 9) shark_y = i, shark_x = j, arr[i][j] = 0;
        }
    int ans = 0, cnt = 0;
    for (auto v = bfs(); !v.empty(); v = bfs()) {
        tiii f = *min_element(v.begin(), v.end());
        ans += get<0>(f);
        arr[get<1>(f)][get<2>(f)] = 0;
        shark_x = get<1>(f), shark_y = get<2>(f);  // fault; seen: place
        if (++cnt == shark_size) shark_size++, cnt = 0;
    }
    cout << ans << "\n";
}
