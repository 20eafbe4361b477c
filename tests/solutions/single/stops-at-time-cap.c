// expect: WA stops-at-time-cap
// Assumes that the hunt cannot outlast N*N seconds, and gives up there.
#include <stdio.h>

#define BIG 1000000

int N, a[20][20], best[20][20];

// 더 짧게 도착할 때만 큐에 넣는다
void relax(int r, int c, int d, int size, int *q, int *len) {
    if (r < 0 || c < 0 || r >= N || c >= N) return;
    if (a[r][c] > size || best[r][c] <= d) return;
    best[r][c] = d;
    q[(*len)++] = r * N + c;
}

int main(void) {
    int at = 0, size = 2, meal = 0, t = 0, i;
    scanf("%d", &N);
    for (i = 0; i < N * N; i++) {
        scanf("%d", &a[i / N][i % N]);
        if (a[i / N][i % N] == 9) at = i;
    }
    while (t < N * N) { // 무한 루프 방지
        int q[400], len = 0, low = BIG;
        a[at / N][at % N] = 0;
        for (i = 0; i < N * N; i++) best[i / N][i % N] = BIG;
        relax(at / N, at % N, 0, size, q, &len);
        for (i = 0; i < len; i++) {
            int r = q[i] / N, c = q[i] % N, d = best[r][c] + 1;
            relax(r - 1, c, d, size, q, &len);
            relax(r + 1, c, d, size, q, &len);
            relax(r, c - 1, d, size, q, &len);
            relax(r, c + 1, d, size, q, &len);
        }
        for (i = 0; i < N * N; i++) {
            int fish = a[i / N][i % N];
            if (fish && fish < size && best[i / N][i % N] < low) {
                low = best[i / N][i % N];
                at = i;
            }
        }
        if (low == BIG) break;
        t += low;
        meal++;
        if (meal >= size) {
            meal -= size;
            size++;
        }
    }
    printf("%d\n", t);
    return 0;
}
