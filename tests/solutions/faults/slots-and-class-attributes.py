# expect: WA grows-late
# The shark's state is in class attributes, and each cell is an object with __slots__.
from collections import deque


class Shark:
    size = 2
    eaten = 0
    clock = 0


class Cell:
    __slots__ = ("row", "col", "moves")

    def __init__(self, row, col, moves):
        self.row, self.col, self.moves = row, col, moves


def nearest(start):
    queue, seen, food = deque([start]), {(start.row, start.col)}, []
    while queue:
        cell = queue.popleft()
        if 0 < sea[cell.row][cell.col] < Shark.size:
            food.append(cell)
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = cell.row + dr, cell.col + dc
            if 0 <= r < n and 0 <= c < n and (r, c) not in seen and sea[r][c] <= Shark.size:
                seen.add((r, c))
                queue.append(Cell(r, c, cell.moves + 1))
    return min(food, key=lambda cell: (cell.moves, cell.row, cell.col), default=None)


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
here = next(Cell(r, c, 0) for r in range(n) for c in range(n) if sea[r][c] == 9)
while here:
    sea[here.row][here.col] = 0
    here = nearest(Cell(here.row, here.col, 0))
    if here:
        Shark.clock += here.moves
        Shark.eaten += 1
        if Shark.eaten > Shark.size:  # fault; seen: size
            Shark.size, Shark.eaten = Shark.size + 1, 0
print(Shark.clock)
