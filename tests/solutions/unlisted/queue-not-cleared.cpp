// expect: WA
// Returns from the search without emptying its global queue, so the next search starts from old cells too.
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

typedef pair<int, pair<int, int>> Entry;
priority_queue<Entry, vector<Entry>, greater<Entry>> pq;
int n, ocean[20][20], posY, posX, body = 2;
bool chk[20][20];
int dirY[4] = {-1, 1, 0, 0}, dirX[4] = {0, 0, -1, 1};

int findFood() {
    memset(chk, false, sizeof(chk));
    pq.push({0, {posY, posX}});
    chk[posY][posX] = true;
    while (!pq.empty()) {
        int cost = pq.top().first;
        int y = pq.top().second.first;
        int x = pq.top().second.second;
        pq.pop();
        if (ocean[y][x] > 0 && ocean[y][x] < body) {
            ocean[y][x] = 0;
            posY = y;
            posX = x;
            return cost;
        }
        for (int i = 0; i < 4; i++) {
            int ny = y + dirY[i], nx = x + dirX[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
            if (chk[ny][nx] || ocean[ny][nx] > body) continue;
            chk[ny][nx] = true;
            pq.push({cost + 1, {ny, nx}});
        }
    }
    return -1;
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> ocean[i][j];
            if (ocean[i][j] == 9) { posY = i; posX = j; ocean[i][j] = 0; }
        }
    int answer = 0, stack = 0;
    for (int t = findFood(); t != -1; t = findFood()) {
        answer += t;
        if (++stack == body) { body++; stack = 0; }
    }
    cout << answer << endl;
}
