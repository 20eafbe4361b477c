# expect: WA last-search-counted
# Adds the rings of the last, fruitless search to the clock.
n = int(input())
sea = {}
for i in range(n):
    for j, v in enumerate(map(int, input().split())):
        sea[i, j] = v
        if v == 9:
            now = (i, j)
sea[now] = 0

size = 2
ate = 0
time = 0
front = {now}
visit = {now}
while True:
    new = set()
    for i, j in front:
        for p in [(i - 1, j), (i, j - 1), (i, j + 1), (i + 1, j)]:
            if p in sea and p not in visit and sea[p] <= size:
                new.add(p)
    if not new:
        break
    time += 1  # fault
    visit |= new
    front = new
    prey = sorted(p for p in new if 0 < sea[p] < size)
    if prey:
        now = prey[0]
        sea[now] = 0
        front, visit = {now}, {now}
        ate += 1
        if ate == size:
            size += 1
            ate = 0
print(time)  # fault; seen: output
