# expect: WA equal-is-food
from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for r in range(n):
    for c in range(n):
        match sea[r][c]:
            case 9:
                row, col = r, c
                sea[r][c] = 0


def nearest(row, col, size):
    seen = {(row, col)}
    queue = deque([(0, row, col)])
    food = []
    while queue:
        match queue.popleft():
            case (distance, r, c):
                for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
                    if not (0 <= nr < n and 0 <= nc < n) or (nr, nc) in seen:
                        continue
                    match sea[nr][nc]:
                        case fish if fish > size:
                            continue
                        case 0:
                            pass
                        case fish if fish <= size:  # fault
                            food.append((distance + 1, nr, nc))
                    seen.add((nr, nc))
                    queue.append((distance + 1, nr, nc))
    return min(food, default=None)


size, eaten, seconds = 2, 0, 0
while True:
    match nearest(row, col, size):
        case None:
            break
        case (distance, row, col):
            seconds += distance
            sea[row][col] = 0
            eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
