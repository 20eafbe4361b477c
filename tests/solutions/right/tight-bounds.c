// expect: AC
// Every array and every key has just the room that a 20x20 board needs.
#include <stdio.h>

enum { RING = 128 };
int n, sea[20][20], seen[20][20], queue[RING], keys[399];

int main(void) {
    const int dr[4] = {-1, 0, 0, 1}, dc[4] = {0, -1, 1, 0};
    int start = 0, size = 2, eaten = 0, total = 0;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            scanf("%d", &sea[r][c]);
            if (sea[r][c] == 9) start = r * 20 + c, sea[r][c] = 0;
        }
    for (int search = 1; search <= 400 && total < 2000; search++) {
        int head = 0, tail = 0, count = 0, best = 100000;
        queue[tail++] = start;
        seen[start / 20][start % 20] = search;
        while (head < tail) {
            int entry = queue[head++ % RING], moves = entry / 400;
            for (int k = 0; k < 4; k++) {
                int r = entry % 400 / 20 + dr[k], c = entry % 20 + dc[k];
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                if (seen[r][c] == search || sea[r][c] > size) continue;
                seen[r][c] = search;
                queue[tail++ % RING] = (moves + 1) * 400 + r * 20 + c;
                if (sea[r][c] > 0 && sea[r][c] < size && count < 399)
                    keys[count++] = (moves + 1) * 400 + r * 20 + c;
            }
        }
        for (int i = 0; i < count; i++)
            if (keys[i] < best) best = keys[i];
        if (count == 0) break;
        total += best / 400;
        start = best % 400;
        sea[start / 20][start % 20] = 0;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", total);
    return 0;
}
