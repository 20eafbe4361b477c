// expect: AC
#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

struct Node {
    int t, y, x;
    bool operator<(const Node &o) const {
        if (t != o.t) return t > o.t;
        if (y != o.y) return y > o.y;
        return x > o.x;
    }
};

int grid[20][20];
bool seen[20][20];

int main() {
    int n;
    cin >> n;
    priority_queue<Node> pq;
    for (int y = 0; y < n; ++y) {
        for (int x = 0; x < n; ++x) {
            cin >> grid[y][x];
            if (grid[y][x] == 9) {
                grid[y][x] = 0;
                seen[y][x] = true;
                pq.push({0, y, x});
            }
        }
    }
    int level = 2, exp = 0, answer = 0;
    int dir[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    while (!pq.empty()) {
        Node cur = pq.top();
        pq.pop();
        int &here = grid[cur.y][cur.x];
        if (here > 0 && here < level) {
            // 먹고 나서 이 자리부터 다시 탐색
            here = 0;
            answer = cur.t;
            if (++exp == level) { level++; exp = 0; }
            pq = priority_queue<Node>();
            memset(seen, 0, sizeof seen);
            seen[cur.y][cur.x] = true;
        }
        for (auto &d : dir) {
            int y = cur.y + d[0], x = cur.x + d[1];
            if (y < 0 || y >= n || x < 0 || x >= n) continue;
            if (seen[y][x] || grid[y][x] > level) continue;
            seen[y][x] = true;
            pq.push({cur.t + 1, y, x});
        }
    }
    cout << answer;
}
