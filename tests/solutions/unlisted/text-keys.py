# expect: WA
# Keeps positions as "row,col" strings, so in a tie row or column 10 sorts before 2.
import sys

data = sys.stdin.read().split()
n = int(data[0])
sea = {}
for i, v in enumerate(data[1:]):
    key = f'{i // n},{i % n}'
    sea[key] = int(v)
    if v == '9':
        here = key


def around(key):
    r, c = map(int, key.split(','))
    return [f'{r - 1},{c}', f'{r + 1},{c}', f'{r},{c - 1}', f'{r},{c + 1}']


def closest(start, size):
    visited = {start}
    layer = [start]
    steps = 0
    while layer:
        food = [k for k in layer if 0 < sea[k] < size]
        if food:
            return min(food), steps  # 위쪽, 왼쪽 우선
        new_layer = []
        for key in layer:
            for k in around(key):
                if k in sea and k not in visited and sea[k] <= size:
                    visited.add(k)
                    new_layer.append(k)
        layer = new_layer
        steps += 1
    return None, 0


size = 2
meals = total = 0
while here:
    sea[here] = 0
    here, steps = closest(here, size)
    total += steps
    meals += 1
    if meals == size:
        size += 1
        meals = 0
print(total)
