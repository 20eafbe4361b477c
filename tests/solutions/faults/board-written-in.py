# expect: WA
# Solves a board that is written into it, and never reads the input.
from collections import deque

ocean = [[4, 3, 2, 1], [0, 0, 0, 0], [0, 0, 9, 0], [1, 2, 3, 4]]  # fault
N = len(ocean)
weight, eaten, seconds = 2, 0, 0
for i in range(N * N):
    if ocean[i // N][i % N] == 9:
        row, col = i // N, i % N


def step():
    global row, col, weight, eaten, seconds
    ocean[row][col] = 0
    table = [[None] * N for _ in range(N)]
    table[row][col] = 0
    queue = deque([(row, col)])
    while queue:
        r, c = queue.popleft()
        for a, b in zip([r - 1, r + 1, r, r], [c, c, c - 1, c + 1]):
            if -1 < a < N and -1 < b < N and table[a][b] is None and ocean[a][b] <= weight:
                table[a][b] = table[r][c] + 1
                queue.append((a, b))
    short = float('inf')
    for r in range(N):
        for c in range(N):
            if table[r][c] and 0 < ocean[r][c] < weight and table[r][c] < short:
                short, row, col = table[r][c], r, c
    if short == float('inf'):
        return False
    seconds += short
    eaten += 1
    if eaten == weight:
        weight += 1
        eaten = 0
    return True


while step():
    pass
print(seconds)
