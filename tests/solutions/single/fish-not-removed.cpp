// expect: TLE fish-not-removed
// Clears the eaten fish in a copy of the board, so it swims between fish for ever.
#include <deque>
#include <iostream>
#include <vector>
using namespace std;
using Board = vector<vector<int>>;

int n, y, x, level = 2;

int eatOne(Board board) {
    Board dist(n, vector<int>(n, -1));
    deque<pair<int, int>> dq = {{y, x}};
    dist[y][x] = 0;
    const pair<int, int> moves[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    while (!dq.empty()) {
        auto [cy, cx] = dq.front();
        dq.pop_front();
        for (auto [my, mx] : moves) {
            int ny = cy + my, nx = cx + mx;
            if (ny < 0 || ny >= n || nx < 0 || nx >= n) continue;
            if (dist[ny][nx] >= 0 || board[ny][nx] > level) continue;
            dist[ny][nx] = dist[cy][cx] + 1;
            dq.push_back({ny, nx});
        }
    }
    int best = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (dist[i][j] > 0 && board[i][j] > 0 && board[i][j] < level)
                if (best == 0 || dist[i][j] < best) best = dist[i][j], y = i, x = j;
    board[y][x] = 0;  // 먹은 물고기 제거
    return best;
}

int main() {
    cin >> n;
    Board board(n, vector<int>(n));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> board[i][j];
            if (board[i][j] == 9) y = i, x = j, board[i][j] = 0;
        }
    long long total = 0;
    int eaten = 0;
    while (int t = eatOne(board)) {
        total += t;
        if (++eaten == level) level++, eaten = 0;
    }
    cout << total << '\n';
}
