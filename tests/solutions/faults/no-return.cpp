// expect: RE|TLE
#include <cstdio>

int n, total;

int read_board() {
    scanf("%d", &n);
    for (int i = 0, cell; i < n * n; i++) scanf("%d", &cell);
}  // fault

int main() {
    read_board();
    printf("%d\n", total);
}
