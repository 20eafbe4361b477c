// expect: WA straight-line-target
// Picks the reachable fish with the least row plus column difference, then swims the true route.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

class Shark {
public:
    int r = 0, c = 0, size = 2, meals = 0;
    void eat(int nr, int nc) {
        r = nr;
        c = nc;
        if (++meals == size) { ++size; meals = 0; }
    }
};

vector<vector<int>> swim(const vector<vector<int>> &sea, const Shark &s) {
    int n = sea.size();
    vector<vector<int>> t(n, vector<int>(n, -1));
    queue<int> q;
    q.push(s.r * n + s.c);
    t[s.r][s.c] = 0;
    int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    while (!q.empty()) {
        int r = q.front() / n, c = q.front() % n;
        q.pop();
        for (int i = 0; i < 4; ++i) {
            int a = r + dr[i], b = c + dc[i];
            if (a < 0 || b < 0 || a == n || b == n || t[a][b] >= 0 || sea[a][b] > s.size) continue;
            t[a][b] = t[r][c] + 1;
            q.push(a * n + b);
        }
    }
    return t;
}

int main() {
    int n, total = 0;
    cin >> n;
    vector<vector<int>> sea(n, vector<int>(n));
    Shark baby;
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < n; ++j) {
            cin >> sea[i][j];
            if (sea[i][j] == 9) { baby.r = i; baby.c = j; sea[i][j] = 0; }
        }
    for (;;) {
        auto t = swim(sea, baby);
        int nearest = 1 << 30, fr = -1, fc = -1;
        for (int i = 0; i < n; ++i)
            for (int j = 0; j < n; ++j) {
                if (t[i][j] < 0 || sea[i][j] == 0 || sea[i][j] >= baby.size) continue;
                int gap = abs(i - baby.r) + abs(j - baby.c);
                if (gap < nearest) { nearest = gap; fr = i; fc = j; }
            }
        if (fr == -1) break;
        total += t[fr][fc];
        sea[fr][fc] = 0;
        baby.eat(fr, fc);
    }
    cout << total << endl;
}
