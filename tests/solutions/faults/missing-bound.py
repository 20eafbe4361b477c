# expect: WA|RE
# Has no lower bound on the column, so that a negative index wraps round the board.
N = int(input())
A = [list(map(int, input().split())) for _ in range(N)]
di = (-1, 0, 0, 1)
dj = (0, -1, 1, 0)


def find(si, sj):
    v = [[0] * N for _ in range(N)]
    v[si][sj] = 1
    q = [(si, sj)]
    lst = []
    while q:
        ci, cj = q.pop(0)
        for k in range(4):
            ni, nj = ci + di[k], cj + dj[k]
            if ni < 0 or ni >= N or nj >= N:  # fault
                continue
            if v[ni][nj] == 0 and A[ni][nj] <= big:  # seen: crash
                v[ni][nj] = v[ci][cj] + 1
                q.append((ni, nj))
                if A[ni][nj] and A[ni][nj] < big:
                    lst.append((v[ni][nj] - 1, ni, nj))
    lst.sort(reverse=True)
    return lst


si, sj = divmod(sum(A, []).index(9), N)
big = 2
cnt = ans = 0
while 1:
    A[si][sj] = 0
    lst = find(si, sj)
    if not lst: break
    t, si, sj = lst.pop()
    ans += t; cnt += 1
    if cnt == big: big += 1; cnt = 0
print(ans)
