// expect: WA
// Its ring queue has 20 slots and drops what does not fit, which happens only in wide open water.
#include <stdio.h>
#include <string.h>
#define QSIZE 20

typedef struct { int x, y; } Point;
typedef struct { Point data[QSIZE]; int front, rear; } Queue;

int is_empty(Queue *q) { return q->front == q->rear; }
int is_full(Queue *q) { return (q->rear + 1) % QSIZE == q->front; }

void enqueue(Queue *q, Point p) {
    if (is_full(q)) return;
    q->rear = (q->rear + 1) % QSIZE;
    q->data[q->rear] = p;
}

Point dequeue(Queue *q) {
    q->front = (q->front + 1) % QSIZE;
    return q->data[q->front];
}

int n, sea[20][20], dist[20][20];
int dx[4] = {-1, 0, 0, 1}, dy[4] = {0, -1, 1, 0};

int main(void) {
    Point shark = {0, 0};
    int size = 2, eaten = 0, time = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &sea[i][j]);
            if (sea[i][j] == 9) shark = (Point){i, j};
        }
    while (1) {
        Queue q = {.front = 0, .rear = 0};
        int min = 0;
        sea[shark.x][shark.y] = 0;
        memset(dist, -1, sizeof(dist));
        dist[shark.x][shark.y] = 0;
        enqueue(&q, shark);
        while (!is_empty(&q)) {
            Point p = dequeue(&q);
            for (int k = 0; k < 4; k++) {
                Point t = {p.x + dx[k], p.y + dy[k]};
                if (t.x < 0 || t.y < 0 || t.x >= n || t.y >= n) continue;
                if (dist[t.x][t.y] >= 0 || sea[t.x][t.y] > size) continue;
                dist[t.x][t.y] = dist[p.x][p.y] + 1;
                enqueue(&q, t);
            }
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (sea[i][j] && sea[i][j] < size && dist[i][j] > 0 && (min == 0 || dist[i][j] < min)) {
                    min = dist[i][j];
                    shark = (Point){i, j};
                }
        if (min == 0) break;
        time += min;
        if (++eaten == size) { size++; eaten = 0; }
    }
    printf("%d\n", time);
    return 0;
}
