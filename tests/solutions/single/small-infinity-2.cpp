// expect: WA small-infinity
// The search for one fish returns 100 for "no route", and it stops when the minimum equals 100.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int n, ocean[20][20], sharkR, sharkC, sharkW = 2;
struct Step { int r, c, d; } que[400];

int getDist(int tr, int tc) {
    static const int mr[] = {0, 0, 1, -1}, mc[] = {1, -1, 0, 0};
    bool went[20][20] = {};
    int last = 0;
    que[last++] = {sharkR, sharkC, 0};
    went[sharkR][sharkC] = true;
    for (int i = 0; i < last; i++) {
        Step s = que[i];
        for (int k = 0; k < 4; k++) {
            int r = s.r + mr[k], c = s.c + mc[k];
            if (r < 0 || r >= n || c < 0 || c >= n || went[r][c] || ocean[r][c] > sharkW) continue;
            if (r == tr && c == tc) return s.d + 1;
            went[r][c] = true;
            que[last++] = {r, c, s.d + 1};
        }
    }
    return 100;  // 갈 수 없음
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &ocean[i][j]);
            if (ocean[i][j] == 9) { sharkR = i; sharkC = j; ocean[i][j] = 0; }
        }
    int spent = 0, bites = 0;
    while (true) {
        vector<int> where, dists;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (ocean[i][j] && ocean[i][j] < sharkW) {
                    where.push_back(i * n + j);
                    dists.push_back(getDist(i, j));
                }
        if (dists.empty()) break;
        int k = min_element(dists.begin(), dists.end()) - dists.begin();
        if (dists[k] == 100) break;
        spent += dists[k];
        sharkR = where[k] / n;
        sharkC = where[k] % n;
        ocean[sharkR][sharkC] = 0;
        if (++bites == sharkW) { sharkW++; bites = 0; }
    }
    printf("%d\n", spent);
}
