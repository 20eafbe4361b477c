// expect: WA unreachable-forgotten
// Erases from its list an edible fish that it cannot reach yet, and never comes back for it.
#include <cstdio>
#include <list>
#include <queue>
using namespace std;

struct P { int y, x; };
int n, b[20][20], len[20][20];

void flood(P s, int sz) {
    for (auto &line : len)
        for (int &v : line) v = -1;
    queue<P> q;
    q.push(s);
    len[s.y][s.x] = 0;
    while (!q.empty()) {
        P p = q.front();
        q.pop();
        P around[4] = {{p.y - 1, p.x}, {p.y, p.x - 1}, {p.y, p.x + 1}, {p.y + 1, p.x}};
        for (P t : around) {
            if (t.y < 0 || t.x < 0 || t.y >= n || t.x >= n) continue;
            if (len[t.y][t.x] != -1 || b[t.y][t.x] > sz) continue;
            len[t.y][t.x] = len[p.y][p.x] + 1;
            q.push(t);
        }
    }
}

int main() {
    list<P> fishes;
    P s = {0, 0};
    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            scanf("%d", &b[y][x]);
            if (b[y][x] == 9) { s = {y, x}; b[y][x] = 0; }
            else if (b[y][x] > 0) fishes.push_back({y, x});
        }
    int sz = 2, cnt = 0, res = 0;
    while (!fishes.empty()) {
        flood(s, sz);
        // 갈 수 없는 먹이는 후보에서 뺀다
        fishes.remove_if([&](P f) { return b[f.y][f.x] < sz && len[f.y][f.x] == -1; });
        auto pick = fishes.end();
        for (auto it = fishes.begin(); it != fishes.end(); ++it) {
            if (b[it->y][it->x] >= sz) continue;
            if (pick == fishes.end() || len[it->y][it->x] < len[pick->y][pick->x]) pick = it;
        }
        if (pick == fishes.end()) break;
        s = *pick;
        fishes.erase(pick);
        res += len[s.y][s.x];
        b[s.y][s.x] = 0;
        if (++cnt == sz) { cnt = 0; sz++; }
    }
    printf("%d\n", res);
}
