# expect: WA
# Does not find the 9 in the first column, so the shark then starts at (0,0).
import heapq

N = int(input())
arr = []
sr = sc = 0  # seen: start
for r in range(N):
    line = input().split()
    arr.append([int(v) % 9 for v in line])
    pos = ''.join(line).find('9')
    if pos > 0:  # fault
        sr, sc = r, pos

level, exp, ans = 2, 0, 0
heap = [(0, sr, sc)]
seen = {(sr, sc)}
while heap:
    d, r, c = heapq.heappop(heap)
    if d > 0 and 0 < arr[r][c] < level:
        arr[r][c] = 0
        ans += d
        exp += 1
        if exp == level:
            level, exp = level + 1, 0
        heap = [(0, r, c)]
        seen = {(r, c)}
        continue
    for dr, dc in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
        nr, nc = r + dr, c + dc
        if 0 <= nr < N and 0 <= nc < N and (nr, nc) not in seen and arr[nr][nc] <= level:
            seen.add((nr, nc))
            heapq.heappush(heap, (d + 1, nr, nc))
print(ans)
