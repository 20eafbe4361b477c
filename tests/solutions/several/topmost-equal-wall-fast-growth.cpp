// expect: WA position-before-distance equal-blocks grows-every-meal
// Takes the topmost reachable fish however far, cannot pass equal fish, and grows after every meal.
#include <cstdio>
#include <queue>
using namespace std;

int N, A[22][22], T[22][22];
int R, C, S = 2;

void fillTimes() {
    for (int i = 0; i <= N + 1; i++)
        for (int j = 0; j <= N + 1; j++) T[i][j] = (i >= 1 && i <= N && j >= 1 && j <= N) ? -1 : 0;
    queue<pair<int, int>> q;
    auto tryCell = [&](int r, int c, int t) {
        if (T[r][c] == -1 && A[r][c] < S) {
            T[r][c] = t;
            q.push({r, c});
        }
    };
    tryCell(R, C, 0);
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second, t = T[r][c] + 1;
        q.pop();
        tryCell(r - 1, c, t);
        tryCell(r, c - 1, t);
        tryCell(r, c + 1, t);
        tryCell(r + 1, c, t);
    }
}

// 가장 위, 가장 왼쪽 물고기
bool choose() {
    for (R = 1; R <= N; R++)
        for (C = 1; C <= N; C++)
            if (A[R][C] > 0 && T[R][C] > 0) return true;
    return false;
}

int main() {
    scanf("%d", &N);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) {
            scanf("%d", &A[i][j]);
            if (A[i][j] == 9) R = i, C = j;
        }
    int answer = 0;
    for (;; S++) {
        A[R][C] = 0;
        fillTimes();
        if (!choose()) break;
        answer += T[R][C];
    }
    printf("%d\n", answer);
}
