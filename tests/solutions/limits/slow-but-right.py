# expect: AC
# Right, but it sweeps the whole board again and again until no distance gets shorter.
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
sea[row][col] = 0
FAR = n * n


def distances(row, col, size):
    distance = [[FAR] * n for _ in range(n)]
    distance[row][col] = 0
    changed = True
    while changed:
        changed = False
        for r in range(n):
            for c in range(n):
                for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
                    if 0 <= nr < n and 0 <= nc < n and sea[r][c] <= size:
                        if distance[nr][nc] + 1 < distance[r][c]:
                            distance[r][c] = distance[nr][nc] + 1
                            changed = True
    return distance


size, eaten, seconds = 2, 0, 0
while True:
    distance = distances(row, col, size)
    food = [(distance[r][c], r, c) for r in range(n) for c in range(n)
            if 0 < sea[r][c] < size and distance[r][c] < FAR]
    if not food:
        break
    trip, row, col = min(food)
    seconds += trip
    sea[row][col] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
