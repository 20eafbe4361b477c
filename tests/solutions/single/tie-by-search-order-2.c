// expect: WA tie-by-search-order
// Eats the first fish it meets, searching up, left, down, right.
#include <stdio.h>
#include <string.h>

int n, m[25][25], v[25][25];
int qy[500], qx[500];
int wy[] = {-1, 0, 1, 0}, wx[] = {0, -1, 0, 1};

int go(int *y, int *x, int s) {
    int f = 0, r = 0;
    memset(v, 0, sizeof(v));
    qy[r] = *y; qx[r] = *x; r++;
    v[*y][*x] = 1;
    for (; f < r; f++) {
        for (int i = 0; i < 4; i++) {
            int a = qy[f] + wy[i], b = qx[f] + wx[i];
            if (a < 0 || b < 0 || a >= n || b >= n || v[a][b] || m[a][b] > s) continue;
            if (m[a][b] > 0 && m[a][b] < s) {
                *y = a; *x = b;
                m[a][b] = 0;
                return v[qy[f]][qx[f]];
            }
            v[a][b] = v[qy[f]][qx[f]] + 1;
            qy[r] = a; qx[r] = b; r++;
        }
    }
    return 0;
}

int main() {
    int y = 0, x = 0, s = 2, e = 0, t = 0, d;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &d);
        if (d == 9) y = i / n, x = i % n;
        else m[i / n][i % n] = d;
    }
    while ((d = go(&y, &x, s)) > 0) {
        t += d;
        if (++e == s) s++, e = 0;
    }
    printf("%d", t);
    return 0;
}
