# expect: WA
# Floods the board once for the whole hunt, and eats the fish as it meets them.
from heapq import heappush, heappop

n = int(input())
data = []
for _ in range(n):
    data.extend(map(int, input().split()))
start = data.index(9)
data[start] = 0

shark_size = 2
feed = 0
answer = 0
visited = [False] * (n * n)
visited[start] = True
pq = [(0, start)]
while pq:
    time, p = heappop(pq)
    if 0 < data[p] < shark_size:
        data[p] = 0  # fault
        answer = time  # fault; seen: clock
        feed += 1
        if feed == shark_size:
            shark_size += 1
            feed = 0
    around = []
    if p >= n: around.append(p - n)
    if p % n > 0: around.append(p - 1)
    if p % n < n - 1: around.append(p + 1)
    if p + n < n * n: around.append(p + n)
    for np in around:
        if not visited[np] and data[np] <= shark_size:
            visited[np] = True
            heappush(pq, (time + 1, np))
print(answer)
