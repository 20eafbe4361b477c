// expect: WA
// Clears the marks from 0 to N-1 on a 1-based board, and so leaves the last row and column.
#include <stdio.h>
#define FOR(i, a, b) for (int i = a; i < b; i++)

int N, A[22][22], V[22][22], QX[500], QY[500];
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
int X, Y, S = 2, E, T;

void init() {
    FOR(i, 0, N) FOR(j, 0, N) V[i][j] = 0;  // fault
}

int solve() {
    int h = 0, t = 1, min = 9999, bx = 0, by = 0;
    init();
    A[X][Y] = 0; V[X][Y] = 1; QX[0] = X; QY[0] = Y;
    for (; h < t; h++) FOR(k, 0, 4) {
        int x = QX[h] + dx[k], y = QY[h] + dy[k], d = V[QX[h]][QY[h]];
        if (x < 1 || y < 1 || x > N || y > N || V[x][y] || A[x][y] > S) continue;
        V[x][y] = d + 1; QX[t] = x; QY[t++] = y;
        if (A[x][y] == 0 || A[x][y] == S) continue;
        if (d < min || (d == min && x * 22 + y < bx * 22 + by)) min = d, bx = x, by = y;
    }
    if (min == 9999) return 0;
    T += min; X = bx; Y = by;
    if (++E == S) S++, E = 0;
    return 1;
}

int main() {
    scanf("%d", &N);
    FOR(i, 1, N + 1) FOR(j, 1, N + 1) {
        scanf("%d", &A[i][j]);
        if (A[i][j] == 9) X = i, Y = j;
    }
    while (solve());  // seen: stops-early
    printf("%d\n", T);
    return 0;
}
