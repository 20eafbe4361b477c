# expect: AC
N = int(input())
ocean = {}
for y in range(N):
    for x, v in enumerate(input().split()):
        ocean[y, x] = int(v)
        if v == '9':
            shark = (y, x)
            ocean[y, x] = 0

big = 2
stomach = 0
clock = 0
ring = {shark}
done = {shark}
moves = 0
# 한 겹씩 넓혀 가며 먹이를 찾는다
while ring:
    around = set()
    for y, x in ring:
        around |= {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
    ring = {p for p in around - done if p in ocean and ocean[p] <= big}
    done |= ring
    moves += 1
    food = [p for p in ring if 0 < ocean[p] < big]
    if food:
        shark = min(food)
        ocean[shark] = 0
        clock += moves
        stomach += 1
        if stomach == big:
            big, stomach = big + 1, 0
        ring, done, moves = {shark}, {shark}, 0

print(clock)
