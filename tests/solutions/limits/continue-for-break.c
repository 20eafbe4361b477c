// expect: TLE
#include <stdio.h>

#define W 22
#define WALL 1000

int cell[W * W];

int main(void)
{
    int n, pos = 0, size = 2, eaten = 0, total = 0;
    const int step[4] = {-W, -1, 1, W};

    for (int i = 0; i < W * W; i++) cell[i] = WALL; // 테두리는 벽
    scanf("%d", &n);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            scanf("%d", &cell[r * W + c]);
            if (cell[r * W + c] == 9) pos = r * W + c;
        }
    cell[pos] = 0;

    for (;;) {
        int dist[W * W] = {0}, queue[W * W], head = 0, tail = 0, prey = 0;
        dist[pos] = 1;
        queue[tail++] = pos;
        while (head < tail) {
            int p = queue[head++];
            if (prey && dist[p] > dist[prey]) break;
            if (cell[p] && cell[p] < size && (!prey || p < prey)) prey = p;
            for (int k = 0; k < 4; k++) {
                int next = p + step[k];
                if (dist[next] || cell[next] > size) continue;
                dist[next] = dist[p] + 1;
                queue[tail++] = next;
            }
        }
        if (!prey) continue; // fault
        total += dist[prey] - 1;
        cell[pos = prey] = 0;
        if (++eaten == size) {
            size++;
            eaten = 0;
        }
    }
    printf("%d\n", total);
    return 0;
}
