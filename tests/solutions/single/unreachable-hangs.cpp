// expect: TLE unreachable-hangs
// Loops while a smaller fish exists anywhere, even if the search cannot get to it.
#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
using State = tuple<int, int, int>;

int n, water[20][20], remain[7];
int row, col, shark = 2, belly, timer;

bool hasFood() {
    for (int k = 1; k <= 6 && k < shark; k++)
        if (remain[k] > 0) return true;
    return false;
}

void hunt() {
    priority_queue<State, vector<State>, greater<State>> pq;
    bool closed[20][20] = {};
    pq.push({0, row, col});
    while (!pq.empty()) {
        auto [d, r, c] = pq.top();
        pq.pop();
        if (r < 0 || c < 0 || r >= n || c >= n || closed[r][c] || water[r][c] > shark) continue;
        closed[r][c] = true;
        if (water[r][c] != 0 && water[r][c] != shark) {
            remain[water[r][c]]--;
            water[r][c] = 0;
            row = r, col = c;
            timer += d;
            if (++belly == shark) shark++, belly = 0;
            return;
        }
        pq.push({d + 1, r - 1, c});
        pq.push({d + 1, r + 1, c});
        pq.push({d + 1, r, c - 1});
        pq.push({d + 1, r, c + 1});
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int v;
            cin >> v;
            if (v == 9) row = i, col = j;
            else water[i][j] = v, remain[v]++;
        }
    // 먹을 물고기가 남아 있는 동안 반복
    while (hasFood()) hunt();
    cout << timer << '\n';
}
