// expect: WA
// Keeps the fish in one list per size, so among equally near fish the smallest wins before the topmost.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int n, mat[20][20];
vector<pair<int, int>> bySize[7];  // 크기별 물고기 위치

int main() {
    int r = 0, c = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int v;
            scanf("%d", &v);
            if (v == 9) r = i, c = j;
            else if (v > 0) mat[i][j] = v, bySize[v].push_back({i, j});
        }
    int size = 2, had = 0, total = 0;
    int di[] = {0, 0, -1, 1}, dj[] = {-1, 1, 0, 0};
    while (true) {
        vector<vector<int>> d(n, vector<int>(n, 0));
        queue<pair<int, int>> q;
        d[r][c] = 1;
        for (q.push({r, c}); !q.empty(); q.pop()) {
            auto [i, j] = q.front();
            for (int k = 0; k < 4; k++) {
                int a = i + di[k], b = j + dj[k];
                if (a < 0 || b < 0 || a >= n || b >= n || d[a][b] || mat[a][b] > size) continue;
                d[a][b] = d[i][j] + 1;
                q.push({a, b});
            }
        }
        int shortest = 1000;
        for (int s = 1; s < size && s <= 6; s++)
            for (auto [i, j] : bySize[s])
                if (mat[i][j] && d[i][j] && d[i][j] < shortest) shortest = d[i][j], r = i, c = j;
        if (shortest == 1000) break;
        total += shortest - 1;
        mat[r][c] = 0;
        if (++had == size) size++, had = 0;
    }
    printf("%d\n", total);
}
