# expect: TLE
# Marks visited cells with an 8 on a copy of the board, which a shark of size 8 can pass.
import copy

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
for r, row in enumerate(board):
    if 9 in row:
        pos = (r, row.index(9))
CHECK = 8  # fault


def hunt(pos, size):
    tmp = copy.deepcopy(board)
    tmp[pos[0]][pos[1]] = CHECK
    cur = {pos}
    depth = 0
    while cur:  # seen: hang
        can_eat = [(r, c) for r, c in cur if 0 < board[r][c] < size]
        if can_eat:
            return min(can_eat), depth
        nxt = set()
        for r, c in cur:
            for a, b in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if a in range(n) and b in range(n) and tmp[a][b] <= size:
                    tmp[a][b] = CHECK
                    nxt.add((a, b))
        cur = nxt
        depth += 1
    return None, 0


size, eat, total = 2, 0, 0
while pos:
    board[pos[0]][pos[1]] = 0
    pos, depth = hunt(pos, size)
    total += depth
    eat += 1
    if eat == size:
        size, eat = size + 1, 0
print(total)
