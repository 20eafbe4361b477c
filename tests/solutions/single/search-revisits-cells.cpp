// expect: TLE|MLE search-revisits-cells
// Marks a cell when it leaves the queue, so open water enters the queue once for each shortest route.
#include <iostream>
#include <queue>
using namespace std;

struct Info { int y, x, dist; };
int N, Map[20][20];
int dy[4] = {-1, 0, 0, 1}, dx[4] = {0, -1, 1, 0};

Info search(int y, int x, int size) {
    bool visited[20][20] = {};
    Info ret = {-1, -1, -1};
    queue<Info> q;
    q.push({y, x, 0});
    while (!q.empty()) {
        Info now = q.front();
        q.pop();
        visited[now.y][now.x] = true;  // 방문 처리
        if (ret.dist != -1 && now.dist > ret.dist) break;
        int fish = Map[now.y][now.x];
        if (fish > 0 && fish < size) {
            if (ret.dist == -1 || now.y < ret.y || (now.y == ret.y && now.x < ret.x)) ret = now;
            continue;
        }
        for (int i = 0; i < 4; i++) {
            int ny = now.y + dy[i], nx = now.x + dx[i];
            if (ny < 0 || nx < 0 || ny >= N || nx >= N) continue;
            if (!visited[ny][nx] && Map[ny][nx] <= size) q.push({ny, nx, now.dist + 1});
        }
    }
    return ret;
}

int main() {
    Info shark = {0, 0, 0};
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            cin >> Map[i][j];
            if (Map[i][j] == 9) shark = {i, j, 0};
        }
    int total = 0;
    for (int size = 2;; size++) {
        for (int k = 0; k < size; k++) {
            Map[shark.y][shark.x] = 0;
            shark = search(shark.y, shark.x, size);
            if (shark.dist == -1) {
                cout << total << '\n';
                return 0;
            }
            total += shark.dist;
        }
    }
}
