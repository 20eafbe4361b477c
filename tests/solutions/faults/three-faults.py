# expect: WA
import sys
from collections import deque
input = sys.stdin.readline

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 0, 1]
dy = [0, -1, 1, 0]

for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            x, y = i, j
            graph[i][j] == 0  # fault

def bfs(x, y, size):
    visited = [[0] * n] * n  # fault
    q = deque([(x, y, 0)])
    visited[x][y] = 1
    cand = []
    while q:
        cx, cy, d = q.popleft()
        for k in range(4):
            nx = cx + dx[k]
            ny = cy + dy[k]
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
                if graph[nx][ny] <= size:
                    visited[nx][ny] = 1
                    q.append((nx, ny, d + 1))
                    if 0 < graph[nx][ny] < size:
                        cand.append((d + 1, nx, ny))
    sorted(cand)  # fault
    return cand

size = 2
cnt = 0
answer = 0
while True:
    cand = bfs(x, y, size)
    if not cand:
        break
    d, x, y = cand[0]
    answer += d
    graph[x][y] = 0
    cnt += 1
    if cnt == size:
        size += 1
        cnt = 0
print(answer)
