# expect: WA start-cell-blocks
# Never clears the 9: it is a wall at first, and a fish once the shark reaches size 10.
import sys
from collections import deque

read = sys.stdin.readline
n = int(read())
maps = [list(map(int, read().split())) for _ in range(n)]
pos = [(i, j) for i in range(n) for j in range(n) if maps[i][j] == 9][0]


def find(start, level):
    q = deque([(0, *start)])
    visit = [[False] * n for _ in range(n)]
    visit[start[0]][start[1]] = True
    best = None
    while q:
        item = d, i, j = q.popleft()
        if best and d > best[0]:
            break
        if maps[i][j] and maps[i][j] < level:
            best = min(best, item) if best else item
        for a, b in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
            if -1 < a < n and -1 < b < n and not visit[a][b] and maps[a][b] <= level:
                visit[a][b] = True
                q.append((d + 1, a, b))
    return best


level, exp, result = 2, 0, 0
while fish := find(pos, level):
    result += fish[0]
    pos = fish[1:]
    maps[pos[0]][pos[1]] = 0
    exp += 1
    if exp == level:
        level, exp = level + 1, 0
print(result)
