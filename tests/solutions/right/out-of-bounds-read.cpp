// expect: AC
// Right, but it reads a cell before it checks the bounds.
#include <cstdio>
#include <queue>
using namespace std;

int N;
int space[20][20];
int mx[4] = {-1, 0, 1, 0};
int my[4] = {0, 1, 0, -1};

int main() {
    int px = 0, py = 0;
    scanf("%d", &N);
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            scanf("%d", &space[i][j]);
            if (space[i][j] == 9) { px = i; py = j; space[i][j] = 0; }
        }
    }
    int body = 2, ate = 0, sec = 0;
    while (1) {
        int step[20][20] = {};
        queue<pair<int, int> > q;
        q.push(make_pair(px, py));
        step[px][py] = 1;
        while (!q.empty()) {
            int x = q.front().first, y = q.front().second;
            q.pop();
            for (int d = 0; d < 4; d++) {
                int nx = x + mx[d], ny = y + my[d];
                if (space[nx][ny] > body) continue;  // 큰 물고기
                if (nx < 0 || nx >= N || ny < 0 || ny >= N) continue;
                if (step[nx][ny]) continue;
                step[nx][ny] = step[x][y] + 1;
                q.push(make_pair(nx, ny));
            }
        }
        int best = 0;
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++)
                if (step[i][j] && space[i][j] && space[i][j] < body && (!best || step[i][j] < best)) {
                    best = step[i][j];
                    px = i;
                    py = j;
                }
        if (!best) break;
        sec += best - 1;
        space[px][py] = 0;
        ate++;
        if (ate == body) { body++; ate = 0; }
    }
    printf("%d\n", sec);
}
