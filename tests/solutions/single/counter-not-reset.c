// expect: WA counter-not-reset
// Does not set the meal count back to 0 after growing.
#include <stdio.h>

struct pos { int r, c; };

int N, sz = 2;
int aqua[20][20];

int find_fish(struct pos *shark)
{
    struct pos line[400], pick = {99, 99};
    int used[20][20] = {{0}};
    int dr[4] = {0, -1, 0, 1}, dc[4] = {-1, 0, 1, 0};
    int head = 0, tail = 1, depth = 0;

    line[0] = *shark;
    used[shark->r][shark->c] = 1;
    while (head < tail) {
        int end = tail;
        depth++;
        for (; head < end; head++) {
            for (int d = 0; d < 4; d++) {
                int r = line[head].r + dr[d], c = line[head].c + dc[d];
                if (r < 0 || r > N - 1 || c < 0 || c > N - 1) continue;
                if (used[r][c] || aqua[r][c] > sz) continue;
                used[r][c] = 1;
                line[tail].r = r;
                line[tail].c = c;
                if (aqua[r][c] && aqua[r][c] < sz && (r < pick.r || (r == pick.r && c < pick.c)))
                    pick = line[tail];
                tail++;
            }
        }
        if (pick.r != 99) {
            *shark = pick;
            return depth;
        }
    }
    return -1;
}

int main(void)
{
    struct pos shark = {0, 0};
    int eaten = 0, answer = 0, d;

    scanf("%d", &N);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) {
            scanf("%d", &aqua[r][c]);
            if (aqua[r][c] == 9) { shark.r = r; shark.c = c; aqua[r][c] = 0; }
        }
    while ((d = find_fish(&shark)) != -1) {
        aqua[shark.r][shark.c] = 0;
        answer += d;
        eaten++;
        if (eaten == sz) sz++; // 크기만큼 먹으면 성장
    }
    printf("%d\n", answer);
    return 0;
}
