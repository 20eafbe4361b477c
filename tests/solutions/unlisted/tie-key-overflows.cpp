// expect: WA
// Ranks fish by distance*100 + row*10 + column, whose digits run into each other once N is over 10.
#include <iostream>
#include <queue>
using namespace std;

int N, board[20][20];
struct Node { int r, c, d; };

// 거리 > 위 > 왼쪽 우선순위를 숫자 하나로
int score(Node a) { return a.d * 100 + a.r * 10 + a.c; }

int main() {
    cin >> N;
    Node shark = {0, 0, 0};
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++) {
            cin >> board[r][c];
            if (board[r][c] == 9) shark = {r, c, 0};
        }
    }
    int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
    int size = 2, feed = 0, sum = 0;
    while (true) {
        board[shark.r][shark.c] = 0;
        bool inq[20][20] = {}, found = false;
        queue<Node> q;
        q.push({shark.r, shark.c, 0});
        inq[shark.r][shark.c] = true;
        do {
            Node a = q.front();
            q.pop();
            int fish = board[a.r][a.c];
            if (fish != 0 && fish < size && (!found || score(a) < score(shark))) {
                shark = a;
                found = true;
            }
            for (int i = 0; i < 4; i++) {
                Node b = {a.r + dr[i], a.c + dc[i], a.d + 1};
                if (b.r < 0 || b.r >= N || b.c < 0 || b.c >= N) continue;
                if (inq[b.r][b.c] || board[b.r][b.c] > size) continue;
                inq[b.r][b.c] = true;
                q.push(b);
            }
        } while (!q.empty());
        if (!found) break;
        sum += shark.d;
        if (++feed == size) { feed = 0; size++; }
    }
    cout << sum << '\n';
}
