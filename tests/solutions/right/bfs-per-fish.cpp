// expect: AC
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

struct Fish { int r, c, w; };
int N, A[22][22], D[22][22];
int qr[405], qc[405];
int sr, sc, weight = 2;
const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

// limit 보다 가까울 때만 거리를 돌려준다
int route(const Fish &f, int limit) {
    memset(D, -1, sizeof(D));
    int h = 0, t = 0;
    qr[t] = sr; qc[t++] = sc;
    D[sr][sc] = 0;
    while (h < t) {
        int r = qr[h], c = qc[h++];
        if (D[r][c] >= limit) break;
        if (r == f.r && c == f.c) return D[r][c];
        for (int k = 0; k < 4; k++) {
            int a = r + dr[k], b = c + dc[k];
            if (a < 1 || a > N || b < 1 || b > N) continue;
            if (D[a][b] >= 0 || A[a][b] > weight) continue;
            D[a][b] = D[r][c] + 1;
            qr[t] = a; qc[t++] = b;
        }
    }
    return -1;
}

int main() {
    vector<Fish> fish;
    scanf("%d", &N);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) {
            scanf("%d", &A[i][j]);
            if (A[i][j] == 9) { sr = i; sc = j; A[i][j] = 0; }
            else if (A[i][j]) fish.push_back({i, j, A[i][j]});
        }
    int total = 0, hungry = 2;
    for (;;) {
        int pick = -1, best = 1000000;
        for (int i = 0; i < (int)fish.size(); i++) {
            if (fish[i].w >= weight) continue;
            int d = route(fish[i], best);
            if (d != -1) { best = d; pick = i; }
        }
        if (pick < 0) break;
        sr = fish[pick].r; sc = fish[pick].c;
        A[sr][sc] = 0;
        fish.erase(fish.begin() + pick);
        total += best;
        if (--hungry == 0) hungry = ++weight;
    }
    printf("%d\n", total);
    return 0;
}
