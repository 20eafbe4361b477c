// expect: WA tie-by-row-only
#include <cstdio>
#include <vector>
#include <queue>
using namespace std;
struct P { int r, c, d; };
int n, g[20][20];
int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
vector<bool> seen;
P hunt(int r0, int c0, int size) {
    seen.assign(n * n, false);
    queue<P> q;
    q.push({r0, c0, 0});
    seen[r0 * n + c0] = true;
    P best = {-1, -1, 1000000};
    while (!q.empty()) {
        P p = q.front(); q.pop();
        if (g[p.r][p.c] && g[p.r][p.c] < size) {
            if (p.d < best.d || (p.d == best.d && p.r < best.r)) best = p;  // fault
        }
        for (int k = 0; k < 4; k++) {
            int r = p.r + dr[k], c = p.c + dc[k];
            if (r < 0 || c < 0 || r >= n || c >= n || seen[r * n + c] || g[r][c] > size) continue;
            seen[r * n + c] = true;
            q.push({r, c, p.d + 1});
        }
    }
    return best;
}
int main() {
    scanf("%d", &n);
    int r = 0, c = 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
        scanf("%d", &g[i][j]);
        if (g[i][j] == 9) r = i, c = j, g[i][j] = 0;
    }
    int size = 2, ate = 0, t = 0;
    for (;;) {
        P b = hunt(r, c, size);
        if (b.r < 0) break;
        t += b.d; r = b.r; c = b.c; g[r][c] = 0;
        if (++ate == size) size++, ate = 0;
    }
    printf("%d\n", t);
}
