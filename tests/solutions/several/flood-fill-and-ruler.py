# expect: WA straight-line-target
# Finds the reachable fish by flood fill, then both chooses and charges by row plus column difference.
N = int(input())
sea = [list(map(int, input().split())) for _ in range(N)]


def reachable(r, c, size):
    stack = [(r, c)]
    area = set(stack)
    while stack:
        r, c = stack.pop()
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            nr, nc = r + dr, c + dc
            if 0 <= nr < N and 0 <= nc < N and sea[nr][nc] <= size and (nr, nc) not in area:
                area.add((nr, nc))
                stack.append((nr, nc))
    return area


def main():
    sr, sc = divmod(sum(sea, []).index(9), N)
    size = 2
    eaten = answer = 0
    while True:
        sea[sr][sc] = 0
        foods = []
        for r, c in reachable(sr, sc, size):
            if 1 <= sea[r][c] < size:
                foods.append((abs(r - sr) + abs(c - sc), r, c))  # 거리 계산
        if not foods:
            return answer
        foods.sort(reverse=True)
        gap, sr, sc = foods.pop()
        answer += gap
        eaten += 1
        if eaten == size:
            size += 1
            eaten = 0


print(main())
