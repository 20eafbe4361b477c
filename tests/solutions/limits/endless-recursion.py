# expect: RE
import sys
sys.setrecursionlimit(10**6)
n = int(input())
def dfs(x):
    return dfs(x+1)  # fault
print(dfs(0))
