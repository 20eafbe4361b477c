// expect: WA one-second-per-meal
// The clock ticks once for each turn of the main loop, however far the fish was.
#include <stdio.h>
#include <string.h>

struct shark { int x, y, size, eat; } s = {0, 0, 2, 0};
int N, map[22][22], wave[22][22];

// 물결을 한 칸씩 퍼뜨려서 처음 닿는 먹이로 이동
int move_shark(void)
{
    memset(wave, 0, sizeof wave);
    wave[s.x][s.y] = 1;
    for (int k = 1, grew = 1; grew; k++) {
        grew = 0;
        for (int i = 1; i <= N; i++) {
            for (int j = 1; j <= N; j++) {
                if (wave[i][j] || map[i][j] > s.size) continue;
                if (wave[i - 1][j] != k && wave[i + 1][j] != k && wave[i][j - 1] != k && wave[i][j + 1] != k)
                    continue;
                if (map[i][j] && map[i][j] < s.size) {
                    s.x = i;
                    s.y = j;
                    return 1;
                }
                wave[i][j] = k + 1;
                grew = 1;
            }
        }
    }
    return 0;
}

int main(void)
{
    int second = 0;
    scanf("%d", &N);
    for (int i = 1; i <= N; i++) {
        for (int j = 1; j <= N; j++) {
            scanf("%d", &map[i][j]);
            if (map[i][j] == 9) { s.x = i; s.y = j; map[i][j] = 0; }
        }
    }
    while (move_shark()) {
        map[s.x][s.y] = 0;
        if (++s.eat == s.size) { s.size++; s.eat = 0; }
        second++;
    }
    printf("%d\n", second);
    return 0;
}
