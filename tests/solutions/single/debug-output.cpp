// expect: WA debug-output
// Still prints a line for every meal before the right answer.
#include <cstdio>
#include <map>
#include <queue>
using namespace std;
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define X first
#define Y second
typedef pair<int, int> pi;

int n, bd[20][20];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    pi cur;
    scanf("%d", &n);
    FOR(i, n) FOR(j, n) {
        scanf("%d", &bd[i][j]);
        if (bd[i][j] == 9) cur = {i, j}, bd[i][j] = 0;
    }
    int sz = 2, cnt = 0, ans = 0;
    while (1) {
        map<pi, int> dist;  // 좌표 순으로 정렬되어 있음
        queue<pi> q;
        dist[cur] = 0;
        q.push(cur);
        while (q.size()) {
            pi p = q.front();
            q.pop();
            FOR(k, 4) {
                pi t = {p.X + dx[k], p.Y + dy[k]};
                if (t.X < 0 || t.X >= n || t.Y < 0 || t.Y >= n) continue;
                if (bd[t.X][t.Y] > sz || dist.count(t)) continue;
                int d = dist[p] + 1;
                dist[t] = d;
                q.push(t);
            }
        }
        int mn = -1;
        for (auto &e : dist) {
            int f = bd[e.X.X][e.X.Y];
            if (f && f < sz && (mn < 0 || e.Y < mn)) mn = e.Y, cur = e.X;
        }
        if (mn < 0) break;
        ans += mn;
        bd[cur.X][cur.Y] = 0;
        if (++cnt == sz) sz++, cnt = 0;
        printf("eat (%d, %d) size %d\n", cur.X, cur.Y, sz);
    }
    printf("%d\n", ans);
}
