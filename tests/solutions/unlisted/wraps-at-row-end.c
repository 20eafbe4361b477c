// expect: WA
// Keeps the board in one line and checks only its two ends, so a row's end touches the next row's start.
#include <stdio.h>

int sea[400], dist[400], q[400];

int main(void) {
    int n, total, me = 0, lv = 2, xp = 0, ans = 0;
    scanf("%d", &n);
    total = n * n;
    for (int i = 0; i < total; i++) {
        scanf("%d", sea + i);
        if (sea[i] == 9) me = i;
    }
    int off[4] = {-n, -1, 1, n}; // 1차원 배열에서 상 좌 우 하
    for (;;) {
        int cnt = 0, to = -1;
        sea[me] = 0;
        for (int i = 0; i < total; i++) dist[i] = -1;
        dist[me] = 0;
        q[cnt++] = me;
        for (int h = 0; h < cnt; h++)
            for (int k = 0; k < 4; k++) {
                int p = q[h] + off[k];
                if (p < 0 || p >= total || dist[p] >= 0 || sea[p] > lv) continue;
                dist[p] = dist[q[h]] + 1;
                q[cnt++] = p;
            }
        for (int i = 0; i < total; i++)
            if (dist[i] > 0 && sea[i] && sea[i] < lv && (to < 0 || dist[i] < dist[to])) to = i;
        if (to < 0) break;
        ans += dist[to];
        me = to;
        if (++xp == lv) lv++, xp = 0;
    }
    printf("%d\n", ans);
    return 0;
}
