// expect: WA start-cell-blocks
// Never clears the 9, so the starting cell acts as a big fish.
#include <cstdio>
#include <queue>
#include <set>
#include <tuple>
using namespace std;

int n, room[20][20];
int di[4] = {0, 0, -1, 1}, dj[4] = {-1, 1, 0, 0};

bool isFish(int v) { return 1 <= v && v <= 6; }
bool inside(int i, int j) { return 0 <= i && i < n && 0 <= j && j < n; }

int main() {
    int si = 0, sj = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &room[i][j]);
            if (room[i][j] == 9) {
                si = i;
                sj = j;
            }
        }
    }
    int big = 2, yum = 0, elapsed = 0;
    while (true) {
        set<tuple<int, int, int>> menu;
        queue<tuple<int, int, int>> q;
        bool been[20][20] = {};
        q.emplace(0, si, sj);
        been[si][sj] = true;
        while (!q.empty()) {
            int d, i, j;
            tie(d, i, j) = q.front();
            q.pop();
            if (isFish(room[i][j]) && room[i][j] < big) menu.emplace(d, i, j);
            for (int k = 0; k < 4; k++) {
                int ni = i + di[k], nj = j + dj[k];
                if (inside(ni, nj) && !been[ni][nj] && room[ni][nj] <= big) {
                    been[ni][nj] = true;
                    q.emplace(d + 1, ni, nj);
                }
            }
        }
        if (menu.empty()) break;
        int d;
        tie(d, si, sj) = *menu.begin();
        elapsed += d;
        room[si][sj] = 0;
        if (++yum == big) { big++; yum = 0; }
    }
    printf("%d\n", elapsed);
}
