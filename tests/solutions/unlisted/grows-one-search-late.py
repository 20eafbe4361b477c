# expect: WA
# Checks for growth after the search instead of before it, so the first search at each new size uses the old one.
from collections import deque


def search(r, c, size):
    dist = [[None] * n for _ in range(n)]
    dist[r][c] = 0
    dq = deque()
    dq.append((r, c))
    fishes = []
    while dq:
        r, c = dq.popleft()
        for nr, nc in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]:
            if nr < 0 or nr == n or nc < 0 or nc == n:
                continue
            if dist[nr][nc] is None and room[nr][nc] <= size:
                dist[nr][nc] = dist[r][c] + 1
                dq.append((nr, nc))
                if 0 < room[nr][nc] < size:
                    fishes.append((nr, nc, dist[nr][nc]))
    return sorted(fishes, key=lambda f: (f[2], f[0], f[1]))


n = int(input())
room = []
for i in range(n):
    row = list(map(int, input().split()))
    if 9 in row:
        r, c = i, row.index(9)
        row[c] = 0
    room.append(row)

size, ate, sec = 2, 0, 0
while True:
    fishes = search(r, c, size)
    if ate == size:  # 크기 갱신
        size += 1
        ate = 0
    if not fishes:
        break
    r, c, d = fishes[0]
    room[r][c] = 0
    sec += d
    ate += 1
print(sec)
