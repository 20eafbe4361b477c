// expect: WA equal-is-food
// Uses one test, <= size, both for passing a fish and for eating it.
#include <stdio.h>

typedef struct Node { int x, y, t; } Node;

Node Q[512];
int front, back;
int n, size = 2, tank[20][20], visit[20][20], turn;

void push(int x, int y, int t) {
    if (x < 0 || x >= n || y < 0 || y >= n) return;
    if (visit[x][y] == turn || tank[x][y] > size) return;
    visit[x][y] = turn;
    Q[back++] = (Node){x, y, t};
}

int better(Node a, Node b) {
    if (a.t != b.t) return a.t < b.t;
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

int main(void) {
    Node me = {0, 0, 0};
    int ate = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &tank[i][j]);
            if (tank[i][j] == 9) me.x = i, me.y = j;
        }
    for (turn = 1;; turn++) {
        Node goal = {-1, -1, 1 << 30};
        tank[me.x][me.y] = 0;
        front = back = 0;
        push(me.x, me.y, me.t);
        while (front < back) {
            Node c = Q[front++];
            if (tank[c.x][c.y] > 0 && tank[c.x][c.y] <= size && better(c, goal)) goal = c;
            push(c.x + 1, c.y, c.t + 1);
            push(c.x - 1, c.y, c.t + 1);
            push(c.x, c.y + 1, c.t + 1);
            push(c.x, c.y - 1, c.t + 1);
        }
        if (goal.x < 0) break;
        me = goal;
        if (++ate == size) {
            ate = 0;
            size++;
        }
    }
    printf("%d\n", me.t);
    return 0;
}
