// expect: WA tie-by-search-order start-cell-blocks
// Eats the first fish it meets (up, left, right, down), and leaves the 9 on the board as a wall.
#include <cstdio>
#include <queue>
using namespace std;

int n, m[20][20];
int ud[4] = {-1, 0, 0, 1};
int lr[4] = {0, -1, 1, 0};
struct Baby { int r, c, size, ate, time; } baby = {0, 0, 2, 0, 0};

bool dinner() {
    int d[20][20] = {};
    queue<pair<int, int>> q;
    q.push({baby.r, baby.c});
    d[baby.r][baby.c] = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int a = r + ud[i], b = c + lr[i];
            if (a < 0 || a >= n || b < 0 || b >= n || d[a][b] || m[a][b] > baby.size) continue;
            if (m[a][b] >= 1 && m[a][b] <= 6 && m[a][b] < baby.size) {
                m[a][b] = 0;
                baby.r = a;
                baby.c = b;
                baby.time += d[r][c];
                return true;
            }
            d[a][b] = d[r][c] + 1;
            q.push({a, b});
        }
    }
    return false;
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &m[i][j]);
            if (m[i][j] == 9) baby.r = i, baby.c = j;
        }
    while (dinner())
        if (++baby.ate == baby.size) baby.size++, baby.ate = 0;
    printf("%d\n", baby.time);
}
