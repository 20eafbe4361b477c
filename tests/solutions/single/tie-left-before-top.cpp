// expect: WA tie-left-before-top
// Stores positions as (x, y), so the pair comparison looks at the column first.
#include <cstdio>
#include <queue>
#include <utility>
using namespace std;
typedef pair<int, int> pii;

int n, field[20][20];
const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};

int main() {
    pii me;
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            scanf("%d", &field[y][x]);
            if (field[y][x] == 9) me = pii(x, y), field[y][x] = 0;
        }
    int lv = 2, got = 0, ans = 0;
    while (true) {
        bool used[20][20] = {};
        pair<int, pii> best(1e9, pii(0, 0));
        queue<pair<int, pii>> q;
        q.push({0, me});
        used[me.second][me.first] = true;
        for (; !q.empty(); q.pop()) {
            auto cur = q.front();
            int x = cur.second.first, y = cur.second.second;
            if (field[y][x] && field[y][x] < lv && cur < best) best = cur;
            for (int k = 0; k < 4; k++) {
                int tx = x + dx[k], ty = y + dy[k];
                if (tx < 0 || ty < 0 || tx >= n || ty >= n) continue;
                if (used[ty][tx] || field[ty][tx] > lv) continue;
                used[ty][tx] = true;
                q.push({cur.first + 1, pii(tx, ty)});
            }
        }
        if (best.first == 1e9) break;
        ans += best.first;
        me = best.second;
        field[me.second][me.first] = 0;
        if (++got == lv) lv++, got = 0;
    }
    printf("%d\n", ans);
}
