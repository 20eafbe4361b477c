# expect: TLE search-per-fish
# Searches the whole board again for every edible fish, before every meal.
from collections import deque

N = int(input())
board = [list(map(int, input().split())) for _ in range(N)]
shark = {'pos': None, 'size': 2, 'eat': 0}
fishes = []
for r in range(N):
    for c in range(N):
        if board[r][c] == 9:
            shark['pos'] = (r, c)
            board[r][c] = 0
        elif board[r][c]:
            fishes.append((r, c))


def in_range(pos):
    return all(0 <= v < N for v in pos)


def neighbours(pos):
    return [(pos[0] + dr, pos[1] + dc) for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]]


# 상어에서 물고기까지의 최단 거리
def distance(fish):
    dist = {shark['pos']: 0}
    q = deque([shark['pos']])
    while q:
        cur = q.popleft()
        for nxt in neighbours(cur):
            if in_range(nxt) and nxt not in dist and board[nxt[0]][nxt[1]] <= shark['size']:
                dist[nxt] = dist[cur] + 1
                q.append(nxt)
    return dist.get(fish, -1)


seconds = 0
while True:
    options = []
    for fish in fishes:
        if board[fish[0]][fish[1]] < shark['size']:
            d = distance(fish)
            if d != -1:
                options.append((d, fish))
    if not options:
        break
    d, fish = min(options)
    fishes.remove(fish)
    board[fish[0]][fish[1]] = 0
    seconds += d
    shark['pos'] = fish
    shark['eat'] += 1
    if shark['eat'] == shark['size']:
        shark['size'] += 1
        shark['eat'] = 0
print(seconds)
