# expect: WA tie-by-search-order
# Calls sorted() on the candidates and throws its result away.
import sys
from collections import deque
input = sys.stdin.readline

크기 = int(input())
바다 = [list(map(int, input().split())) for _ in range(크기)]
상어 = [(행, 열) for 행 in range(크기) for 열 in range(크기) if 바다[행][열] == 9][0]
몸집 = 2
먹은수 = 0
시간 = 0

while True:
    바다[상어[0]][상어[1]] = 0
    방문 = {상어}
    큐 = deque([(0, 상어[0], 상어[1])])
    후보 = []
    while 큐:
        거리, 행, 열 = 큐.popleft()
        if 0 < 바다[행][열] < 몸집:
            후보.append((거리, 행, 열))
        for 새행, 새열 in ((행 - 1, 열), (행 + 1, 열), (행, 열 - 1), (행, 열 + 1)):
            if 새행 < 0 or 새열 < 0 or 새행 >= 크기 or 새열 >= 크기: continue
            if (새행, 새열) in 방문 or 바다[새행][새열] > 몸집: continue
            방문.add((새행, 새열))
            큐.append((거리 + 1, 새행, 새열))
    if len(후보) == 0:
        break
    sorted(후보)  # fault
    시간 += 후보[0][0]
    상어 = 후보[0][1:]  # seen: fish
    먹은수 += 1
    if 먹은수 == 몸집:
        몸집 += 1; 먹은수 = 0

print(시간)
