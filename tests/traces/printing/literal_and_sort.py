from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]


def cells(items):
    return "".join(f"({row},{col})" for row, col in items)


def search(start):
    dist = [[-1] * n for _ in range(n)]
    dist[start[0]][start[1]] = 0
    queue = deque([start])
    prey = []
    while queue:
        print(f"@queue={cells(queue)}|dist={dist}|size={size}|found=")
        y, x = queue.popleft()
        for ny, nx in (y + 1, x), (y, x + 1), (y, x - 1), (y - 1, x):
            if 0 <= ny < n and 0 <= nx < n and dist[ny][nx] == -1 and sea[ny][nx] <= size:
                dist[ny][nx] = dist[y][x] + 1
                queue.append((ny, nx))
                if 0 < sea[ny][nx] < size:
                    prey.append((dist[ny][nx], ny, nx))
    prey.sort(key=lambda fish: fish)
    reached = [(row, col) for row in range(n) for col in range(n) if dist[row][col] >= 0]
    print(f"@queue=|@candidate={cells(fish[1:] for fish in prey)}|@number={cells(reached)}")
    return prey


for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            shark = (i, j)
            sea[i][j] = 0
size, eaten, time = 2, 0, 0
while True:
    found = search(shark)
    if not found:
        break
    moves, r, c = found[0]
    del found
    sea[r][c] = 0
    shark = (r, c)
    time += moves
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
    print(f"sea={sea}|time={time}|shark={shark}|queue=|ny=")
print(time)
