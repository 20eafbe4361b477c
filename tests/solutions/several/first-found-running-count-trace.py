# expect: WA tie-by-search-order counter-not-reset debug-output
# Eats the first fish it meets (up, left, right, down), never resets the meal count, and prints each meal.
from collections import deque

n = int(input())
graph = [list(map(int, input().split())) for i in range(n)]
move = [[-1, 0], [0, -1], [0, 1], [1, 0]]
q = deque()

for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            graph[i][j] = 0
            q.append([i, j, 0])
            visited = {(i, j)}

shark = 2
cnt = 0
answer = 0
while q:
    x, y, t = q.popleft()
    if graph[x][y] != 0 and graph[x][y] < shark:
        graph[x][y] = 0
        answer = t
        cnt += 1
        if cnt == shark:
            shark += 1
        print([x, y], shark)
        # 먹었으면 큐와 방문 초기화
        q.clear()
        visited = {(x, y)}
    for m in move:
        nx = x + m[0]
        ny = y + m[1]
        if nx < 0 or ny < 0 or nx >= n or ny >= n:
            continue
        if (nx, ny) in visited or graph[nx][ny] > shark:
            continue
        visited.add((nx, ny))
        q.append([nx, ny, t + 1])

print(answer)
