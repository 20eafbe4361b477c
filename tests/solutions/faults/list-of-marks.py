# expect: WA tie-by-row-only
# Its marks are in a list, its directions are written with a plus, and the offset comes first.
n = int(input())
sea = [[int(word) for word in input().split()] for _ in range(n)]
MOVES = [[0, +1], [+1, 0], [0, -1], [-1, 0]]
row = col = 0
for r in range(n):
    if 9 in sea[r]:
        row, col = r, sea[r].index(9)
size, eaten, total = 2, 0, 0
while True:
    sea[row][col] = 0
    queue, marked, food = [(0, row, col)], [(row, col)], []
    for moves, r, c in queue:
        for k in range(4):
            nr, nc = MOVES[k][0] + r, MOVES[k][1] + c
            if 0 <= nr < n and 0 <= nc < n and sea[nr][nc] <= size and (nr, nc) not in marked:
                if 0 < sea[nr][nc] < size:
                    food.append((moves + 1, nr, nc))
                marked.append((nr, nc))
                queue.append((moves + 1, nr, nc))
    if not food:
        break
    food.sort(key=lambda fish: fish[:2])  # fault
    moves, row, col = food[0]
    total += moves
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(total)
