// expect: WA grows-every-meal
// Has no meal counter: every fish makes the shark one bigger.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n;
int tile[22][22];

// 지금 위치에서 앞으로 걸릴 시간을 재귀로 구한다
int solve(int r, int c, int size) {
    tile[r][c] = 0;
    bool mark[22][22] = {};
    mark[r][c] = true;
    vector<pair<int, int>> layer{{r, c}};
    for (int sec = 0; !layer.empty(); sec++) {
        sort(layer.begin(), layer.end());
        vector<pair<int, int>> next;
        for (auto &p : layer) {
            int v = tile[p.first][p.second];
            if (v > 0 && v < size) return sec + solve(p.first, p.second, size + 1);
            for (int a = -1; a <= 1; a++)
                for (int b = -1; b <= 1; b++) {
                    if ((a == 0) == (b == 0)) continue;
                    int y = p.first + a, x = p.second + b;
                    if (y < 1 || x < 1 || y > n || x > n || mark[y][x] || tile[y][x] > size) continue;
                    mark[y][x] = true;
                    next.emplace_back(y, x);
                }
        }
        layer.swap(next);
    }
    return 0;
}

int main() {
    int r = 0, c = 0;
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            cin >> tile[i][j];
            if (tile[i][j] == 9) r = i, c = j;
        }
    cout << solve(r, c, 2);
    return 0;
}
