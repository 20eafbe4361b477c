// expect: WA|TLE tie-by-search-order unreachable-hangs
// Eats the first fish it meets (up, down, left, right), and loops while any smaller fish is on the board.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n, cy, cx, cs = 2, ce, ct;
vector<vector<int>> world;

int countSmall() {
    int k = 0;
    for (auto &row : world)
        for (int v : row) k += (v > 0 && v < cs);
    return k;
}

void go() {
    const int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};
    vector<vector<bool>> v(n, vector<bool>(n));
    queue<pair<int, int>> q;
    q.push({cy, cx});
    v[cy][cx] = true;
    for (int t = 0; !q.empty(); t++) {
        for (int k = q.size(); k > 0; k--) {
            int y = q.front().first, x = q.front().second;
            q.pop();
            if (world[y][x] > 0 && world[y][x] < cs) {
                world[y][x] = 0;
                cy = y; cx = x; ct += t;
                if (++ce == cs) { cs++; ce = 0; }
                return;
            }
            for (int d = 0; d < 4; d++) {
                int yy = y + dy[d], xx = x + dx[d];
                if (yy < 0 || yy >= n || xx < 0 || xx >= n || v[yy][xx] || world[yy][xx] > cs) continue;
                v[yy][xx] = true;
                q.push({yy, xx});
            }
        }
    }
}

int main() {
    cin >> n;
    world.assign(n, vector<int>(n, 0));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> world[i][j];
            if (world[i][j] == 9) { cy = i; cx = j; world[i][j] = 0; }
        }
    while (countSmall() != 0) go();
    cout << ct;
}
