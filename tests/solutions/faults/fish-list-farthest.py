# expect: WA
from collections import deque
n = int(input())
fish = []
for i in range(n):
    for j, v in enumerate(map(int, input().split())):
        if v == 9: r, c = i, j
        elif v: fish.append((v, i, j))
size, eaten, t = 2, 0, 0
while True:
    walls = {(i, j) for v, i, j in fish if v > size}
    dist = {(r, c): 0}
    q = deque([(r, c)])
    while q:
        x, y = q.popleft()
        for a, b in (x-1, y), (x+1, y), (x, y-1), (x, y+1):
            if 0 <= a < n and 0 <= b < n and (a, b) not in dist and (a, b) not in walls:
                dist[a, b] = dist[x, y] + 1
                q.append((a, b))
    food = [(dist[i, j], i, j, v) for v, i, j in fish if v < size and (i, j) in dist]
    if not food: break
    d, r, c, v = max(food)  # fault
    fish.remove((v, r, c))
    t += d
    eaten += 1
    if eaten == size: size, eaten = size + 1, 0
print(t)
