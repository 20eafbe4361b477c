// expect: WA small-infinity
// Compares the trip plus 1 with the sentinel 100, so that only a trip of 99 is lost.
#include <deque>
#include <iostream>
using namespace std;
#define INF 100  // fault

int N, field[400], pos, power = 2;

int bfs() {
    int step[400] = {0};
    int best = INF, where = -1;
    deque<int> dq(1, pos);
    step[pos] = 1;
    while (!dq.empty()) {
        int p = dq.front();
        dq.pop_front();
        if (field[p] > 0 && field[p] < power)
            if (where == -1 || (step[p] == best && p < where)) best = step[p], where = p;
        int next[4] = {p - N, p % N ? p - 1 : -1, (p + 1) % N ? p + 1 : -1, p + N};
        for (int q : next) {
            if (q < 0 || q >= N * N || step[q] || field[q] > power) continue;
            step[q] = step[p] + 1;
            dq.push_back(q);
        }
    }
    pos = where;
    return best;
}

int main() {
    cin >> N;
    for (int i = 0; i < N * N; i++) {
        cin >> field[i];
        if (field[i] == 9) pos = i;
    }
    int answer = 0, count = 0;
    while (true) {
        field[pos] = 0;
        int len = bfs();
        if (len == INF) break;  // seen: stops-early
        answer += len - 1;
        count++;
        if (count == power) power++, count = 0;
    }
    cout << answer << endl;
}
