// expect: WA
// Overwrites the shark with a queue entry, which does not carry its count of meals.
#include <iostream>
#include <queue>
using namespace std;

struct Shark {
    int y, x, time, size, eat;
    bool operator<(const Shark& o) const {
        if (time != o.time) return time > o.time;
        if (y != o.y) return y > o.y;
        return x > o.x;
    }
};
int N, MAP[20][20];
const int dy[] = {-1, 0, 0, 1}, dx[] = {0, -1, 1, 0};
Shark shark;

bool go() {
    bool visit[20][20] = {};
    priority_queue<Shark> pq;
    pq.push(shark);
    visit[shark.y][shark.x] = true;
    while (!pq.empty()) {
        Shark cur = pq.top();
        pq.pop();
        if (MAP[cur.y][cur.x] != 0 && MAP[cur.y][cur.x] < shark.size) {
            MAP[cur.y][cur.x] = 0;
            shark = cur;  // fault
            shark.eat++;
            if (shark.eat == shark.size) { shark.size++; shark.eat = 0; }  // seen: size
            return true;
        }
        for (int i = 0; i < 4; i++) {
            int y = cur.y + dy[i], x = cur.x + dx[i];
            if (y < 0 || x < 0 || y >= N || x >= N || visit[y][x] || MAP[y][x] > shark.size) continue;
            visit[y][x] = true;
            pq.push({y, x, cur.time + 1, cur.size, 0});
        }
    }
    return false;
}

int main() {
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            cin >> MAP[i][j];
            if (MAP[i][j] == 9) { shark = {i, j, 0, 2, 0}; MAP[i][j] = 0; }
        }
    while (go()) {}
    cout << shark.time << endl;
    return 0;
}
