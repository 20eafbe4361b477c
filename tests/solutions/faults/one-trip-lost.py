# expect: WA small-infinity
# Returns 77 for no route, so that a trip of exactly 77 ends the hunt.
import sys
import heapq

NONE = 77  # fault
n, *rest = map(int, sys.stdin.read().split())
grid = [rest[i * n:(i + 1) * n] for i in range(n)]
y, x = divmod(rest.index(9), n)


def nearest(y, x, size):
    done = set()
    h = [(0, y, x)]
    while h:
        cost, r, c = heapq.heappop(h)
        if (r, c) in done:
            continue
        done.add((r, c))
        if 0 < grid[r][c] < size:
            return cost, r, c
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] <= size:
                heapq.heappush(h, (cost + 1, nr, nc))
    return NONE, y, x


size, cnt, ans = 2, 0, 0
while True:
    grid[y][x] = 0
    cost, y, x = nearest(y, x, size)
    if cost == NONE:  # seen: stops-early
        break
    ans += cost
    cnt += 1
    if cnt == size:
        size, cnt = size + 1, 0
print(ans)
