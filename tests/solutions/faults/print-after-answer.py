# expect: WA debug-output
import sys
from heapq import heappush, heappop

input = sys.stdin.readline


def hunt(r, c, size):
    heap = [(0, r, c)]
    seen = {(r, c)}
    while heap:
        d, r, c = heappop(heap)
        if 0 < sea[r][c] < size:
            return d, r, c
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in seen and sea[nr][nc] <= size:
                seen.add((nr, nc))
                heappush(heap, (d + 1, nr, nc))
    return None


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
r, c = next((i, j) for i in range(n) for j in range(n) if sea[i][j] == 9)
size, left, answer = 2, 2, 0
while True:
    sea[r][c] = 0
    found = hunt(r, c, size)
    if found is None:
        break
    d, r, c = found
    answer += d
    left -= 1
    if left == 0:  # 성장
        size += 1
        left = size
print(answer)
print("done")  # fault
