# expect: WA
# Builds the marks by multiplying one row, so that all rows are the same list.
import sys
from collections import deque

n = int(sys.stdin.readline())
maps = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
move = [(-1, 0), (0, -1), (1, 0), (0, 1)]
shark = [0, 0, 2, 0]  # 행, 열, 크기, 먹은 수
for i in range(n):
    for j in range(n):
        if maps[i][j] == 9:
            shark[0], shark[1], maps[i][j] = i, j, 0


def bfs():
    visited = [[False] * n] * n  # fault
    visited[shark[0]][shark[1]] = True
    q = deque([[shark[0], shark[1], 0]])
    best = None
    while q:
        y, x, t = q.popleft()
        if 0 < maps[y][x] < shark[2] and (best is None or [t, y, x] < best):
            best = [t, y, x]
        for m in move:
            ny = y + m[0]
            nx = x + m[1]
            if 0 <= ny < n and 0 <= nx < n and not visited[ny][nx] and maps[ny][nx] <= shark[2]:
                visited[ny][nx] = True
                q.append([ny, nx, t + 1])
    return best


sec = 0
while True:
    res = bfs()
    if res is None:  # seen: stops-early
        break
    sec += res[0]
    shark[:2] = res[1:]
    maps[res[1]][res[2]] = 0
    shark[3] += 1
    if shark[3] == shark[2]:
        shark[2:] = [shark[2] + 1, 0]
print(sec)
