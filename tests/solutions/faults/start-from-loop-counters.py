# expect: WA
# Takes the start from the loop counters after a break that leaves only the inner loop.
def search(board, start, size):
    n = len(board)
    visited = [[False] * n for _ in range(n)]
    visited[start[0]][start[1]] = True
    ring, step = [start], 0
    while ring:
        step += 1
        nxt = []
        for y, x in ring:
            for ny, nx in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                if 0 <= ny < n and 0 <= nx < n:
                    if not visited[ny][nx] and board[ny][nx] <= size:
                        visited[ny][nx] = True
                        nxt.append((ny, nx))
        food = [(y, x) for y, x in nxt if 0 < board[y][x] < size]
        if food:
            return step, min(food)
        ring = nxt
    return 0, None


def main():
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    for i in range(n):
        for j in range(n):
            if board[i][j] == 9:
                board[i][j] = 0
                break
    shark = (i, j)  # fault; seen: start
    size, left, answer = 2, 2, 0
    while True:
        step, shark = search(board, shark, size)
        if shark is None:
            return answer
        answer += step
        board[shark[0]][shark[1]] = 0
        left -= 1
        if left == 0:
            size += 1
            left = size


print(main())
