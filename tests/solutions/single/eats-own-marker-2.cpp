// expect: TLE eats-own-marker
// Moves the 9 along with the shark; at size 10 it eats itself, at distance 0, for ever.
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int N, MAP[20][20], Dist[20][20];
int Sx, Sy, Size = 2, Eat, Time;
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

void Input() {
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            cin >> MAP[i][j];
            if (MAP[i][j] == 9) { Sx = i; Sy = j; }
        }
}

void BFS() {
    memset(Dist, -1, sizeof(Dist));
    queue<pair<int, int>> Q;
    Q.push({Sx, Sy});
    Dist[Sx][Sy] = 0;
    while (Q.empty() == false) {
        pair<int, int> P = Q.front();
        Q.pop();
        for (int i = 0; i < 4; i++) {
            int nx = P.first + dx[i], ny = P.second + dy[i];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
            if (Dist[nx][ny] == -1 && MAP[nx][ny] <= Size) {
                Dist[nx][ny] = Dist[P.first][P.second] + 1;
                Q.push({nx, ny});
            }
        }
    }
}

bool Move() {
    int Fx = -1, Fy = -1;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            if (Dist[i][j] == -1 || MAP[i][j] == 0 || MAP[i][j] >= Size) continue;
            if (Fx == -1 || Dist[i][j] < Dist[Fx][Fy]) { Fx = i; Fy = j; }
        }
    if (Fx == -1) return false;
    Time += Dist[Fx][Fy];
    MAP[Sx][Sy] = 0;  // 상어 이동
    MAP[Fx][Fy] = 9;
    Sx = Fx;
    Sy = Fy;
    if (++Eat == Size) { Size++; Eat = 0; }
    return true;
}

int main() {
    Input();
    do {
        BFS();
    } while (Move());
    cout << Time << endl;
}
