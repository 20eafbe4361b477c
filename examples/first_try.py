# A first try with a very common mistake in it. Find it with: babyshark check examples/first_try.py
from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
shark = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
size, eaten, seconds = 2, 0, 0


def find_fish():
    queue, seen = deque([(0, *shark)]), {shark}
    while queue:
        distance, row, col = queue.popleft()
        if 0 < sea[row][col] < size:
            return distance, (row, col)
        for r, c in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
            if 0 <= r < n and 0 <= c < n and (r, c) not in seen and sea[r][c] <= size:
                seen.add((r, c))
                queue.append((distance + 1, r, c))
    return None


while True:
    sea[shark[0]][shark[1]] = 0
    found = find_fish()
    if not found:
        break
    seconds += found[0]
    shark = found[1]
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
