"""A short right program, for tests that plant faults in it."""
PYTHON = """\
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            row, col = i, j
            sea[i][j] = 0
size, meals, total = 2, 0, 0
while True:
    seen, queue, food = {(row, col)}, [(0, row, col)], []
    while queue:
        moves, r, c = queue.pop(0)
        if 0 < sea[r][c] < size:
            food.append((moves, r, c))
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= y < n and 0 <= x < n and (y, x) not in seen and sea[y][x] <= size:
                seen.add((y, x))
                queue.append((moves + 1, y, x))
    if not food:
        break
    moves, row, col = min(food)
    sea[row][col] = 0
    total += moves
    meals += 1
    if meals >= size:  # 크기만큼 먹으면 자란다
        size, meals = size + 1, 0
print(total)"""
LATE = PYTHON.replace("meals >= size", "meals > size")


def line_of(part, text):
    return text[:text.index(part)].count("\n") + 1
