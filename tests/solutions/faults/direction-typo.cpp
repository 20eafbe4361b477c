// expect: WA
// Has a diagonal step in its directions where the step down should be.
#include <iostream>
#include <set>
#include <vector>
using namespace std;
using pii = pair<int, int>;
#define OUT(r, c) ((r) < 1 || (c) < 1 || (r) > N || (c) > N)

int N, sea[21][21];
int dir[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 1}};  // fault

class Baby {
public:
    pii pos;
    int size = 2, eaten = 0, sec = 0;

    bool hunt() {
        sea[pos.first][pos.second] = 0;
        set<pii> seen = {pos}, now = {pos};
        for (int t = 0; !now.empty(); t++) {
            set<pii> next;
            for (pii p : now) {
                int v = sea[p.first][p.second];
                if (v >= 1 && v < size) {
                    pos = p; sec += t; eaten++;  // seen: clock
                    if (eaten == size) { size++; eaten = 0; }
                    return true;
                }
                for (auto& d : dir) {
                    int r = p.first + d[0], c = p.second + d[1];
                    if (OUT(r, c) || sea[r][c] > size) continue;
                    if (seen.insert({r, c}).second) next.insert({r, c});
                }
            }
            now = next;
        }
        return false;
    }
};

int main() {
    Baby baby;
    cin >> N;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++)
            if (cin >> sea[r][c], sea[r][c] == 9) baby.pos = make_pair(r, c);
    while (baby.hunt()) continue;
    cout << baby.sec;
}
