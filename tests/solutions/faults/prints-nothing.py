# expect: WA
# Works the answer out and returns it, but never prints it.
from collections import deque


def solution():
    n = int(input())
    fish = {}
    for y in range(n):
        for x, v in enumerate(input().split()):
            if v == '9':
                me = (y, x)
            elif v != '0':
                fish[y, x] = int(v)
    size, count, answer = 2, 0, 0
    while True:
        far = {me: 0}
        dq = deque([me])
        while dq:
            y, x = dq.popleft()
            for p in (y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x):
                if min(p) >= 0 and max(p) < n and p not in far and fish.get(p, 0) <= size:
                    far[p] = far[y, x] + 1
                    dq.append(p)
        menu = [(far[p], p) for p in fish if p in far and fish[p] < size]
        if not menu:
            return answer
        d, me = min(menu)
        del fish[me]
        answer += d
        count += 1
        if count == size:
            size, count = size + 1, 0


if __name__ == '__main__':
    solution()  # fault
