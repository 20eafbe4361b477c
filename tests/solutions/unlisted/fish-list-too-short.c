// expect: WA
// Its list holds 300 fish; any further ones stay on the board but are never hunted.
#include <stdio.h>
#define MAX_FISH 300

struct fish { int y, x, alive; } list[MAX_FISH];
int count, n, pond[20][20], way[20][20];

void calc(int y, int x, int size) {
    int ys[400] = {y}, xs[400] = {x}, m = 1;
    for (int i = 0; i < 400; i++) way[i / 20][i % 20] = -1;
    way[y][x] = 0;
    for (int i = 0; i < m; i++) {
        for (int d = 0; d < 4; d++) {
            y = ys[i] + (d == 0) - (d == 1);
            x = xs[i] + (d == 2) - (d == 3);
            if (y < 0 || y >= n || x < 0 || x >= n || way[y][x] >= 0 || pond[y][x] > size) continue;
            way[y][x] = way[ys[i]][xs[i]] + 1;
            ys[m] = y;
            xs[m++] = x;
        }
    }
}

int main() {
    int y = 0, x = 0, size = 2, stomach = 0, out = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &pond[i][j]);
            if (pond[i][j] == 9) {
                y = i;
                x = j;
                pond[i][j] = 0;
            } else if (pond[i][j] && count < MAX_FISH) {
                list[count++] = (struct fish){i, j, 1};
            }
        }
    }
    while (1) {
        struct fish *target = NULL;
        calc(y, x, size);
        for (struct fish *f = list; f < list + count; f++) {
            if (!f->alive || pond[f->y][f->x] >= size || way[f->y][f->x] < 0) continue;
            if (!target || way[f->y][f->x] < way[target->y][target->x]) target = f;
        }
        if (!target) break;
        target->alive = 0;
        y = target->y;
        x = target->x;
        pond[y][x] = 0;
        out += way[y][x];
        if (++stomach == size) { size++; stomach = 0; }
    }
    printf("%d\n", out);
    return 0;
}
