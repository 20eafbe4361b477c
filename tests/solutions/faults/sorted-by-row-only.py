# expect: WA tie-by-row-only
# Sorts the candidates by distance and row, but not by column.
from collections import deque

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            x, y = i, j
            graph[i][j] = 0


def bfs(x, y, size):
    dist = [[-1] * n for _ in range(n)]
    dist[x][y] = 0
    q = deque([(x, y)])
    temp = []
    while q:
        a, b = q.popleft()
        for k in range(4):
            nx, ny = a + dx[k], b + dy[k]
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] == -1 and graph[nx][ny] <= size:
                dist[nx][ny] = dist[a][b] + 1
                q.append((nx, ny))
                if 0 < graph[nx][ny] < size:
                    temp.append((nx, ny, dist[nx][ny]))
    return sorted(temp, key=lambda f: (f[2], f[0]))  # fault


size, cnt, result = 2, 0, 0
while True:
    fish = bfs(x, y, size)
    if not fish:
        break
    x, y, d = fish[0]  # seen: fish
    graph[x][y] = 0
    result += d
    cnt += 1
    if cnt == size:
        size += 1
        cnt = 0
print(result)
