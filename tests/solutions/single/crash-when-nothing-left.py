# expect: RE crash-when-nothing-left
# Expects to eat every fish, and takes the first of an empty list when some stay out of reach or too big.
from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

n = int(input())
arr = []
fish_cnt = 0
for i in range(n):
    arr.append(list(map(int, input().split())))
    for j in range(n):
        if arr[i][j] == 9:
            now_x, now_y = i, j
            arr[i][j] = 0
        elif arr[i][j] > 0:
            fish_cnt += 1


def bfs():
    visited = [[-1] * n for _ in range(n)]
    visited[now_x][now_y] = 0
    queue = deque([(now_x, now_y)])
    cand = []
    while queue:
        x, y = queue.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and visited[nx][ny] == -1 and arr[nx][ny] <= size:
                visited[nx][ny] = visited[x][y] + 1
                queue.append((nx, ny))
                if 0 < arr[nx][ny] < size:
                    cand.append([visited[nx][ny], nx, ny])
    cand.sort()
    return cand[0]


size = 2
eat = 0
ans = 0
while fish_cnt > 0:  # 물고기가 남아 있으면 계속
    d, now_x, now_y = bfs()
    arr[now_x][now_y] = 0
    fish_cnt -= 1
    ans += d
    eat += 1
    if eat == size:
        size += 1
        eat = 0
print(ans)
