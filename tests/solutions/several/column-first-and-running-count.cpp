// expect: WA tie-left-before-top counter-not-reset
// Compares columns before rows, and keeps counting meals after growing.
#include <bits/stdc++.h>
using namespace std;

struct Fish { int x, y, d; };
int N, sea[25][25];
bool visited[25][25];
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};

int main() {
    cin >> N;
    Fish s{0, 0, 0};
    for (int y = 0; y < N; y++)
        for (int x = 0; x < N; x++) {
            cin >> sea[y][x];
            if (sea[y][x] == 9) s = {x, y, 0};
        }
    int sharkSize = 2, eatCount = 0;
    while (true) {
        sea[s.y][s.x] = 0;
        memset(visited, 0, sizeof(visited));
        vector<Fish> v;
        queue<Fish> q;
        q.push(s);
        visited[s.y][s.x] = true;
        while (!q.empty()) {
            Fish f = q.front();
            q.pop();
            if (sea[f.y][f.x] && sea[f.y][f.x] < sharkSize) v.push_back(f);
            for (int i = 0; i < 4; i++) {
                Fish g{f.x + dx[i], f.y + dy[i], f.d + 1};
                if (min(g.x, g.y) < 0 || max(g.x, g.y) >= N) continue;
                if (visited[g.y][g.x] || sea[g.y][g.x] > sharkSize) continue;
                visited[g.y][g.x] = true;
                q.push(g);
            }
        }
        if (v.empty()) break;
        // 거리, x, y 순
        sort(v.begin(), v.end(), [](const Fish &a, const Fish &b) {
            return tie(a.d, a.x, a.y) < tie(b.d, b.x, b.y);
        });
        s = v.front();
        if (++eatCount == sharkSize) sharkSize++;
    }
    cout << s.d << "\n";
}
