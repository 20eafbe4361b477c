// expect: WA ignores-walls
// The search never asks whether a cell holds a bigger fish.
#include <stdio.h>

int n;
int sea[21][21], far[21][21];

void measure(int r, int c) {
    int q[441][2], s = 0, e = 1;
    int dir[5] = {0, 1, 0, -1, 0};
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) far[i][j] = -1;
    q[0][0] = r; q[0][1] = c;
    far[r][c] = 0;
    while (s < e) {
        r = q[s][0]; c = q[s][1]; s++;
        for (int k = 0; k < 4; k++) {
            int nr = r + dir[k], nc = c + dir[k + 1];
            if (nr >= 1 && nr <= n && nc >= 1 && nc <= n && far[nr][nc] == -1) {
                far[nr][nc] = far[r][c] + 1;
                q[e][0] = nr; q[e][1] = nc; e++;
            }
        }
    }
}

int main() {
    int r = 0, c = 0, size = 2, food = 0, sum = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            scanf("%d", &sea[i][j]);
            if (sea[i][j] == 9) { r = i; c = j; }
        }
    while (1) {
        int min = 99999;
        sea[r][c] = 0;
        measure(r, c);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                if (sea[i][j] >= 1 && sea[i][j] < size && far[i][j] < min) {
                    min = far[i][j];
                    r = i; c = j;
                }
        if (min == 99999) break;
        sum += min;
        food++;
        if (food == size) { food = 0; size++; }
    }
    printf("%d\n", sum);
}
