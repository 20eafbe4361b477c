// expect: WA
// Gives memset the number of cells, not of bytes, so only the top rows of visited are cleared.
#include <stdio.h>
#include <string.h>
#define M 25

int N, space[M][M], visited[M][M];
int sr, sc, level = 2;
struct { int r, c, t; } Q[M * M];

int bfs(void) {
    const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    int wp = 1, pick = -1;
    memset(visited, 0, M * M); // 방문 배열 초기화
    Q[0].r = sr; Q[0].c = sc; Q[0].t = 0;
    visited[sr][sc] = 1;
    for (int rp = 0; rp < wp; rp++) {
        int r = Q[rp].r, c = Q[rp].c;
        if (pick >= 0 && Q[rp].t > Q[pick].t) break;
        if (space[r][c] > 0 && space[r][c] < level)
            if (pick < 0 || r * M + c < Q[pick].r * M + Q[pick].c) pick = rp;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= N || nc < 0 || nc >= N) continue;
            if (visited[nr][nc] || space[nr][nc] > level) continue;
            visited[nr][nc] = 1;
            Q[wp].r = nr; Q[wp].c = nc; Q[wp].t = Q[rp].t + 1;
            wp++;
        }
    }
    return pick;
}

int main(void) {
    int sol = 0, cnt = 0, k;
    scanf("%d", &N);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            scanf("%d", &space[r][c]);
            if (space[r][c] == 9) { sr = r; sc = c; space[r][c] = 0; }
        }
    while ((k = bfs()) >= 0) {
        sr = Q[k].r;
        sc = Q[k].c;
        sol += Q[k].t;
        space[sr][sc] = 0;
        if (++cnt == level) { level++; cnt = 0; }
    }
    printf("%d\n", sol);
    return 0;
}
