import heapq


class Shark:
    def __init__(self, row, col):
        self.row, self.col, self.size, self.eaten = row, col, 2, 0


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            shark = Shark(i, j)
            sea[i][j] = 0
time = 0
has_eaten = True
while has_eaten:
    has_eaten = False
    heap = [(0, shark.row, shark.col)]
    seen = {(shark.row, shark.col)}
    while heap:
        queued = "".join(f"({item[1]},{item[2]})" for item in heap)
        marked = "".join(f"({item[0]},{item[1]})" for item in sorted(seen))
        print(f"@queue={queued}|@mark={marked}|heap={heap}|has_eaten={has_eaten}")
        moves, y, x = heapq.heappop(heap)
        if 0 < sea[y][x] < shark.size:
            sea[y][x] = 0
            shark.row, shark.col, has_eaten = y, x, True
            time += moves
            shark.eaten += 1
            if shark.eaten == shark.size:
                shark.size, shark.eaten = shark.size + 1, 0
            print(f"shark=Shark(row={y}, col={x}, size={shark.size}, eaten={shark.eaten})")
            break
        for dy, dx in (1, 0), (0, 1), (0, -1), (-1, 0):
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < n and (ny, nx) not in seen and sea[ny][nx] <= shark.size:
                seen.add((ny, nx))
                heapq.heappush(heap, (moves + 1, ny, nx))
print(time)
