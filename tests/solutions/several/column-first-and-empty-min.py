# expect: WA|RE tie-left-before-top crash-when-nothing-left
# Breaks ties by column, and calls min() on an empty list when the smaller fish are all out of reach.
n = int(input())
fish = {}
for y in range(n):
    for x, size in enumerate(map(int, input().split())):
        if size == 9:
            me = (x, y)
        elif size:
            fish[(x, y)] = size


def routes(start, size):
    table = {start: 0}
    wait = [start]
    while wait:
        x, y = wait.pop(0)
        for p in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
            if min(p) < 0 or max(p) >= n or p in table:
                continue
            if fish.get(p, 0) <= size:
                table[p] = table[(x, y)] + 1
                wait.append(p)
    return table


my_size = 2
count = 0
time = 0
# 나보다 작은 물고기가 있는 동안
while any(s < my_size for s in fish.values()):
    table = routes(me, my_size)
    t, me = min([(table[p], p) for p in fish if fish[p] < my_size and p in table])
    del fish[me]
    time += t
    count += 1
    if count == my_size:
        my_size += 1
        count = 0
print(time)
