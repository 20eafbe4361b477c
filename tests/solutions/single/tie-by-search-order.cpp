// expect: WA tie-by-search-order
// Trusts the order up, left, right, down to break ties, and eats the first fish it meets.
#include <iostream>
#include <queue>
using namespace std;

struct Pos { int x, y, cnt; };
int N, arr[20][20];
int dx[4] = {-1, 0, 0, 1};  // 상 좌 우 하 순서면 우선순위가 맞는다
int dy[4] = {0, -1, 1, 0};
int sharkX, sharkY, sharkSize = 2, eatCnt, result;

bool bfs() {
    bool check[20][20] = {false};
    queue<Pos> q;
    q.push({sharkX, sharkY, 0});
    check[sharkX][sharkY] = true;
    while (!q.empty()) {
        Pos p = q.front();
        q.pop();
        if (arr[p.x][p.y] != 0 && arr[p.x][p.y] < sharkSize) {
            arr[p.x][p.y] = 0;
            sharkX = p.x;
            sharkY = p.y;
            result += p.cnt;
            return true;
        }
        for (int i = 0; i < 4; i++) {
            int nx = p.x + dx[i];
            int ny = p.y + dy[i];
            if (nx >= 0 && nx < N && ny >= 0 && ny < N && !check[nx][ny] && arr[nx][ny] <= sharkSize) {
                check[nx][ny] = true;
                q.push({nx, ny, p.cnt + 1});
            }
        }
    }
    return false;
}

int main() {
    cin >> N;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> arr[i][j];
            if (arr[i][j] == 9) {
                sharkX = i;
                sharkY = j;
                arr[i][j] = 0;
            }
        }
    }
    while (bfs()) {
        eatCnt++;
        if (eatCnt == sharkSize) {
            sharkSize++;
            eatCnt = 0;
        }
    }
    cout << result << endl;
    return 0;
}
