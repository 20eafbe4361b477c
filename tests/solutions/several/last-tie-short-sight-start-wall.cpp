// expect: WA tie-left-before-top small-infinity start-cell-blocks
// Its scan keeps the last of equal fish (bottom, right), takes 2*N for "no route", and the 9 stays as a wall.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, at = 0;
    scanf("%d", &n);
    vector<int> sea(n * n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &sea[i]);
        if (sea[i] == 9) at = i;
    }
    const int FAR = 2 * n;  // 끝에서 끝까지 가도 2N보다 짧다
    int size = 2, fed = 0, clock = 0;
    while (true) {
        vector<int> dist(n * n, -1), order(1, at);
        dist[at] = 0;
        for (size_t k = 0; k < order.size(); k++) {
            int p = order[k];
            vector<int> adj;
            if (p >= n) adj.push_back(p - n);
            if (p + n < n * n) adj.push_back(p + n);
            if (p % n > 0) adj.push_back(p - 1);
            if (p % n < n - 1) adj.push_back(p + 1);
            for (int q : adj)
                if (dist[q] < 0 && sea[q] <= size) {
                    dist[q] = dist[p] + 1;
                    order.push_back(q);
                }
        }
        int best = FAR;
        for (int p = 0; p < n * n; p++) {
            if (dist[p] < 0 || sea[p] == 0 || sea[p] == 9 || sea[p] >= size) continue;
            if (dist[p] <= best) best = dist[p], at = p;
        }
        if (best == FAR) break;
        clock += best;
        sea[at] = 0;
        if (++fed == size) size++, fed = 0;
    }
    printf("%d\n", clock);
}
