# expect: WA wrong-start-size
# The shark starts at size 3.
from collections import deque


class Shark:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.size = 3
        self.ate = 0
        self.time = 0

    def look(self, graph):
        n = len(graph)
        dist = {(self.x, self.y): 0}
        q = deque(dist)
        while q:
            x, y = q.popleft()
            if 0 < graph[x][y] < self.size:
                yield dist[x, y], x, y
            for a, b in [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)]:
                if a in range(n) and b in range(n) and (a, b) not in dist and graph[a][b] <= self.size:
                    dist[a, b] = dist[x, y] + 1
                    q.append((a, b))

    def eat(self, d, x, y):
        self.x, self.y = x, y
        self.time += d
        self.ate += 1
        if self.ate == self.size:
            self.size += 1
            self.ate = 0


graph = [[int(v) for v in input().split()] for _ in range(int(input()))]
for i, line in enumerate(graph):
    if 9 in line:
        baby = Shark(i, line.index(9))

while True:
    graph[baby.x][baby.y] = 0
    target = min(baby.look(graph), default=None)
    if not target:
        break
    baby.eat(*target)
print(baby.time)
