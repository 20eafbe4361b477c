# expect: TLE unreachable-hangs
# Loops while any smaller fish exists. It also reads a local file, left over from debugging.
import sys
sys.stdin = open('../input/16236.txt')

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
r, c = next((i, j) for i in range(n) for j in range(n) if sea[i][j] == 9)
sea[r][c] = 0
size, full, answer = 2, 0, 0

while any(0 < v < size for row in sea for v in row):
    seen, ring, far = {(r, c)}, [(r, c)], 0
    while ring:
        food = [p for p in ring if 0 < sea[p[0]][p[1]] < size]
        if food:
            r, c = min(food)
            sea[r][c] = 0
            answer += far
            full += 1
            if full == size:
                size, full = size + 1, 0
            break
        ring = {(y + dy, x + dx) for y, x in ring for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        ring = [(y, x) for y, x in ring - seen if 0 <= y < n and 0 <= x < n and sea[y][x] <= size]
        seen.update(ring)
        far += 1
print(answer)
