// expect: TLE empty-is-food
// Anything smaller than the shark is food, water too, so it never runs out.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Cell { int d, r, c; };
int n, pool[20][20];

bool cmp(const Cell &a, const Cell &b) {
    if (a.d == b.d) return a.r == b.r ? a.c < b.c : a.r < b.r;
    return a.d < b.d;
}

int main() {
    Cell baby = {0, 0, 0};
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            scanf("%d", &pool[r][c]);
            if (pool[r][c] == 9) { baby = {0, r, c}; pool[r][c] = 0; }
        }
    const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, -1, 0, 1};
    int size = 2, count = 0, answer = 0;
    while (true) {
        vector<Cell> open = {{0, baby.r, baby.c}}, food;
        bool chk[20][20] = {};
        chk[baby.r][baby.c] = true;
        for (size_t i = 0; i < open.size(); i++) {
            for (int k = 0; k < 4; k++) {
                Cell t = {open[i].d + 1, open[i].r + dr[k], open[i].c + dc[k]};
                if (t.r < 0 || t.c < 0 || t.r >= n || t.c >= n || chk[t.r][t.c]) continue;
                chk[t.r][t.c] = true;
                if (pool[t.r][t.c] <= size) open.push_back(t);  // 이동 가능
                if (pool[t.r][t.c] < size) food.push_back(t);   // 먹기 가능
            }
        }
        if (food.empty()) break;
        baby = *min_element(food.begin(), food.end(), cmp);
        pool[baby.r][baby.c] = 0;
        answer += baby.d;
        if (++count == size) { size++; count = 0; }
    }
    printf("%d\n", answer);
}
