# expect: WA tie-by-straight-line
# Settles equal true distances by row plus column difference first.
from collections import deque

n = int(input())
room = [list(map(int, input().split())) for _ in range(n)]
fishes = []
for i in range(n):
    for j in range(n):
        if room[i][j] == 9:
            sx, sy = i, j
            room[i][j] = 0
        elif room[i][j] > 0:
            fishes.append((i, j))

size, eat, time = 2, 0, 0
while fishes:
    d = [[0] * n for _ in range(n)]
    d[sx][sy] = 1
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        for nx, ny in [(x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)]:
            if 0 <= nx < n and 0 <= ny < n and not d[nx][ny] and room[nx][ny] <= size:
                d[nx][ny] = d[x][y] + 1
                q.append((nx, ny))
    cand = [(x, y) for x, y in fishes if d[x][y] and room[x][y] < size]
    if not cand:
        break
    cand.sort(key=lambda f: (d[f[0]][f[1]], abs(f[0] - sx) + abs(f[1] - sy), f))  # fault
    sx, sy = cand[0]  # seen: fish
    fishes.remove(cand[0])
    room[sx][sy] = 0
    time += d[sx][sy] - 1
    eat += 1
    if eat == size:
        size += 1
        eat = 0
print(time)
