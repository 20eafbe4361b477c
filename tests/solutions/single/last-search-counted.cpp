// expect: WA last-search-counted
// Ticks the clock inside the search, so the last search, which finds nothing, is counted too.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
using Cell = pair<int, int>;

int n, sea[20][20], seconds;

bool swim(Cell &shark, int size) {
    bool wet[20][20] = {};
    vector<Cell> now = {shark};
    wet[shark.first][shark.second] = true;
    while (true) {
        vector<Cell> later, prey;
        for (auto [y, x] : now) {
            for (Cell t : {Cell(y - 1, x), Cell(y + 1, x), Cell(y, x - 1), Cell(y, x + 1)}) {
                auto [ty, tx] = t;
                if (ty < 0 || tx < 0 || ty >= n || tx >= n || wet[ty][tx] || sea[ty][tx] > size) continue;
                wet[ty][tx] = true;
                later.push_back(t);
                if (sea[ty][tx] > 0 && sea[ty][tx] < size) prey.push_back(t);
            }
        }
        if (later.empty()) return false;
        seconds++;  // 한 칸 이동에 1초
        if (!prey.empty()) {
            shark = *min_element(prey.begin(), prey.end());
            return true;
        }
        now = later;
    }
}

int main() {
    Cell shark;
    cin >> n;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            cin >> sea[y][x];
            if (sea[y][x] == 9) shark = {y, x}, sea[y][x] = 0;
        }
    int size = 2, full = 0;
    while (swim(shark, size)) {
        sea[shark.first][shark.second] = 0;
        full++;
        if (full == size) {
            size++;
            full = 0;
        }
    }
    cout << seconds << "\n";
}
