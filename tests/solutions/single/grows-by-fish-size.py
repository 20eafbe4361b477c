# expect: WA grows-by-fish-size
# Adds the size of each eaten fish to the shark's size.
import sys


def solution(n, space):
    for i in range(n):
        for j in range(n):
            if space[i][j] == 9:
                sy, sx = i, j
                space[i][j] = 0
    weight = 2
    total = 0
    while True:
        check = [[0] * n for _ in range(n)]
        check[sy][sx] = 1
        todo = [(0, sy, sx)]
        eatable = []
        for t, y, x in todo:
            for dy, dx in zip((0, 0, 1, -1), (1, -1, 0, 0)):
                ny, nx = y + dy, x + dx
                if not (0 <= ny < n and 0 <= nx < n) or check[ny][nx]:
                    continue
                check[ny][nx] = 1
                if space[ny][nx] <= weight:
                    todo.append((t + 1, ny, nx))
                    if space[ny][nx] not in (0, weight):
                        eatable.append(todo[-1])
        if len(eatable) == 0:
            return total
        t, sy, sx = sorted(eatable)[0]
        total += t
        weight += space[sy][sx]  # 먹은 만큼 커진다
        space[sy][sx] = 0


n = int(sys.stdin.readline())
print(solution(n, [list(map(int, sys.stdin.readline().split())) for _ in range(n)]))
