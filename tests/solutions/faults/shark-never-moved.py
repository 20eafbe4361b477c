# expect: WA shark-not-moved
# Never moves the shark, so that every trip starts from the first cell.
from collections import deque


class Shark:
    def __init__(self, r, c):
        self.r, self.c = r, c
        self.size = 2
        self.stomach = 0
        self.time = 0

    def look(self):
        dist = {(self.r, self.c): 0}
        q = deque(dist)
        while q:  # seen: place
            r, c = q.popleft()
            for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if (nr, nc) not in dist and space[nr][nc] <= self.size:
                    dist[nr, nc] = dist[r, c] + 1
                    q.append((nr, nc))
        return [(d, r, c) for (r, c), d in dist.items() if 0 < space[r][c] < self.size]

    def eat(self, d, r, c):
        space[r][c] = 0  # fault
        self.time += d
        self.stomach += 1
        if self.stomach == self.size:
            self.size += 1
            self.stomach = 0


N = int(input())
WALL = 10 ** 6
space = [[WALL] * (N + 2)]
space += [[WALL] + list(map(int, input().split())) + [WALL] for _ in range(N)]
space += [[WALL] * (N + 2)]
for i in range(1, N + 1):
    if 9 in space[i]:
        baby = Shark(i, space[i].index(9))
space[baby.r][baby.c] = 0

fishes = baby.look()
while fishes:
    baby.eat(*min(fishes))
    fishes = baby.look()
print(baby.time)
