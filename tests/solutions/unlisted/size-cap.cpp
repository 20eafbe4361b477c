// expect: WA
// Stops growing at 6, the largest fish size, so it never eats a 6.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int MAX_SIZE = 6;  // 크기는 1~6
int n, tank[20][20];

struct Swim { int dist, r, c; };
struct Later {
    bool operator()(const Swim &a, const Swim &b) const {
        if (a.dist != b.dist) return a.dist > b.dist;
        return a.r != b.r ? a.r > b.r : a.c > b.c;
    }
};

bool next_fish(Swim &s, int size) {
    static int dr[] = {1, 0, 0, -1}, dc[] = {0, 1, -1, 0};
    vector<char> done(n * n);
    priority_queue<Swim, vector<Swim>, Later> heap;
    heap.push(s);
    done[s.r * n + s.c] = 1;
    while (!heap.empty()) {
        Swim t = heap.top();
        heap.pop();
        if (tank[t.r][t.c] && tank[t.r][t.c] < size) {
            s = t;
            return true;
        }
        for (int i = 0; i < 4; i++) {
            int r = t.r + dr[i], c = t.c + dc[i];
            if (r < 0 || r >= n || c < 0 || c >= n || done[r * n + c] || tank[r][c] > size) continue;
            done[r * n + c] = 1;
            heap.push({t.dist + 1, r, c});
        }
    }
    return false;
}

int main() {
    Swim s = {0, 0, 0};
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &tank[i][j]);
            if (tank[i][j] == 9) s.r = i, s.c = j, tank[i][j] = 0;
        }
    int size = 2, meals = 0;
    while (next_fish(s, size)) {
        tank[s.r][s.c] = 0;
        if (++meals == size && size < MAX_SIZE) size++, meals = 0;
    }
    printf("%d\n", s.dist);
}
