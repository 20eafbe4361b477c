// expect: WA equal-blocks debug-output
// Treats a fish of its own size as a wall, and prints its position after every meal.
#include <iostream>
#include <set>
#include <array>
using namespace std;

int main() {
    int n, grid[20][20];
    array<int, 3> shark = {0, 0, 0};  // 시간, 행, 열
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> grid[i][j];
            if (grid[i][j] == 9) shark = {0, i, j}, grid[i][j] = 0;
        }
    int size = 2, eaten = 0;
    const int step[5] = {-1, 0, 1, 0, -1};
    for (bool moved = true; moved;) {
        moved = false;
        bool seen[20][20] = {};
        set<array<int, 3>> open = {shark};
        seen[shark[1]][shark[2]] = true;
        while (!open.empty()) {
            array<int, 3> top = *open.begin();
            open.erase(open.begin());
            if (grid[top[1]][top[2]] > 0) {
                grid[top[1]][top[2]] = 0;
                shark = top;
                moved = true;
                if (++eaten == size) size++, eaten = 0;
                cout << "shark: " << top[1] << " " << top[2] << endl;
                break;
            }
            for (int k = 0; k < 4; k++) {
                int r = top[1] + step[k], c = top[2] + step[k + 1];
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                if (seen[r][c] || grid[r][c] >= size) continue;
                seen[r][c] = true;
                open.insert({top[0] + 1, r, c});
            }
        }
    }
    cout << shark[0] << endl;
}
