// expect: WA position-before-distance
// Sorts the reachable fish by row and column, and only then by distance.
#include <stdio.h>
#include <stdlib.h>

typedef struct { int row, col, dist; } Item;

int N, board[20][20];
Item queue[400], prey[400];

int compare(const void *a, const void *b) {
    const Item *p = a, *q = b;
    if (p->row != q->row) return p->row - q->row; // 가장 위
    if (p->col != q->col) return p->col - q->col; // 가장 왼쪽
    return p->dist - q->dist;
}

int collect(Item start, int size) {
    static const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
    char mark[20][20] = {{0}};
    int front = 0, rear = 0, count = 0;
    start.dist = 0;
    queue[rear++] = start;
    mark[start.row][start.col] = 1;
    while (front != rear) {
        Item now = queue[front++];
        for (int i = 0; i < 4; i++) {
            Item to = {now.row + dr[i], now.col + dc[i], now.dist + 1};
            if (to.row < 0 || to.row >= N || to.col < 0 || to.col >= N) continue;
            int fish = board[to.row][to.col];
            if (mark[to.row][to.col] || fish > size) continue;
            mark[to.row][to.col] = 1;
            queue[rear++] = to;
            if (fish != 0 && fish != size) prey[count++] = to;
        }
    }
    return count;
}

int main(void) {
    Item shark = {0, 0, 0};
    int size = 2, full = 0, seconds = 0, count;
    scanf("%d", &N);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            scanf("%d", &board[i][j]);
            if (board[i][j] == 9) { shark.row = i; shark.col = j; board[i][j] = 0; }
        }
    while ((count = collect(shark, size)) != 0) {
        qsort(prey, count, sizeof(Item), compare);
        shark = prey[0];
        seconds += shark.dist;
        board[shark.row][shark.col] = 0;
        if (++full == size) { size++; full = 0; }
    }
    printf("%d\n", seconds);
    return 0;
}
