// expect: WA
// Keeps distances in signed bytes, so a trip of 128 or more turns negative.
#include <stdint.h>
#include <stdio.h>

typedef struct { int8_t y, x, d; } cell_t; // 메모리 절약

static int n;
static int8_t grid[20][20];

static int nearest(cell_t *shark, int size)
{
    static const int8_t way[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    cell_t q[400] = {{shark->y, shark->x, 0}};
    uint32_t seen[20] = {0};
    int len = 1, found = 0;

    seen[shark->y] = 1u << shark->x;
    for (int i = 0; i < len; i++) {
        cell_t c = q[i];
        if (found && c.d != shark->d) break;
        if (grid[c.y][c.x] && grid[c.y][c.x] < size) {
            if (!found || c.y < shark->y || (c.y == shark->y && c.x < shark->x)) *shark = c;
            found = 1;
        }
        for (int k = 0; k < 4; k++) {
            int y = c.y + way[k][0], x = c.x + way[k][1];
            if (y < 0 || y >= n || x < 0 || x >= n) continue;
            if ((seen[y] >> x & 1) || grid[y][x] > size) continue;
            seen[y] |= 1u << x;
            q[len++] = (cell_t){y, x, c.d + 1};
        }
    }
    return found;
}

int main(void)
{
    cell_t shark = {0, 0, 0};
    int size = 2, left = 2, seconds = 0, v;

    scanf("%d", &n);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            scanf("%d", &v);
            if (v == 9) shark = (cell_t){y, x, 0};
            else grid[y][x] = v;
        }
    while (nearest(&shark, size)) {
        seconds += shark.d;
        grid[shark.y][shark.x] = 0;
        if (!--left) left = ++size;
    }
    printf("%d\n", seconds);
    return 0;
}
