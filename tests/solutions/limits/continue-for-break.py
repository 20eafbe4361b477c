# expect: TLE
import sys
from collections import deque
input = sys.stdin.readline

n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if grid[i][j] == 9:
            sy, sx = i, j
            grid[i][j] = 0
dy = [-1, 0, 0, 1]
dx = [0, -1, 1, 0]

def bfs(y, x, big):
    dist = [[-1] * n for _ in range(n)]
    dist[y][x] = 0
    q = deque([(y, x)])
    prey = []
    while q:
        cy, cx = q.popleft()
        for k in range(4):
            ny, nx = cy + dy[k], cx + dx[k]
            if 0 <= ny < n and 0 <= nx < n and dist[ny][nx] == -1:
                if grid[ny][nx] <= big:
                    dist[ny][nx] = dist[cy][cx] + 1
                    q.append((ny, nx))
                    if 0 < grid[ny][nx] < big:
                        prey.append((dist[ny][nx], ny, nx))
    prey.sort()
    return prey

big, ate, total = 2, 0, 0
while True:
    prey = bfs(sy, sx, big)
    if not prey:
        continue  # fault
    d, sy, sx = prey[0]
    grid[sy][sx] = 0
    total += d
    ate += 1
    if ate == big:
        big += 1
        ate = 0
print(total)
