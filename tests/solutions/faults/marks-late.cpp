// expect: TLE|MLE search-revisits-cells
#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
#include <cstring>
using namespace std;

struct Fish {
    int x, y, dist;
};

int N;
int board[20][20];
int visited[20][20];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};
int sx, sy, sz = 2, cnt = 0, ans = 0;
vector<Fish> fishes;

bool cmp(const Fish& a, const Fish& b) {
    if (a.dist != b.dist) return a.dist < b.dist;
    if (a.x != b.x) return a.x < b.x;
    return a.y < b.y;
}

void bfs() {
    memset(visited, 0, sizeof(visited));
    queue<Fish> q;
    q.push({sx, sy, 0});
    visited[sx][sy] = 1;
    while (!q.empty()) {
        Fish cur = q.front();
        q.pop();
        visited[cur.x][cur.y] = 1;  // fault
        for (int d = 0; d < 4; d++) {
            int nx = cur.x + dx[d];
            int ny = cur.y + dy[d];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
            if (visited[nx][ny] || board[nx][ny] > sz) continue;
            if (board[nx][ny] != 0 && board[nx][ny] < sz)
                fishes.push_back({nx, ny, cur.dist + 1});
            q.push({nx, ny, cur.dist + 1});  // fault
        }
    }
}

int main() {
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            cin >> board[i][j];
            if (board[i][j] == 9) {
                sx = i; sy = j;
                board[i][j] = 0;
            }
        }
    while (true) {
        fishes.clear();
        bfs();
        if (fishes.empty()) break;
        sort(fishes.begin(), fishes.end(), cmp);
        Fish f = fishes[0];
        ans += f.dist;
        board[f.x][f.y] = 0;
        sx = f.x; sy = f.y;
        cnt++;
        if (cnt == sz) { sz++; cnt = 0; }
    }
    cout << ans << '\n';
    return 0;
}
