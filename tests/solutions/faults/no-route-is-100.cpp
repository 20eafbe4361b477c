// expect: WA small-infinity
// Two faults: 100 stands for "no route", and the comparator searches for both fish each time.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int NO_ROUTE = 100;  // fault
struct Spot {
  int r, c;
};
int n, sea[20][20], body = 2;
Spot shark;

int moves_to(Spot goal) {
  vector<vector<int>> steps(n, vector<int>(n, -1));
  queue<Spot> open;
  open.push(shark);
  steps[shark.r][shark.c] = 0;
  const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
  while (!open.empty()) {
    Spot at = open.front();
    open.pop();
    if (at.r == goal.r && at.c == goal.c) return steps[at.r][at.c];
    for (int k = 0; k < 4; k++) {
      int r = at.r + dr[k], c = at.c + dc[k];
      if (r < 0 || c < 0 || r >= n || c >= n) continue;
      if (steps[r][c] >= 0 || sea[r][c] > body) continue;
      steps[r][c] = steps[at.r][at.c] + 1;
      open.push({r, c});
    }
  }
  return NO_ROUTE;
}

bool sooner(const Spot& a, const Spot& b) {
  int first = moves_to(a), second = moves_to(b);  // fault
  if (first != second) return first < second;
  return a.r != b.r ? a.r < b.r : a.c < b.c;
}

int main() {
  cin >> n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      cin >> sea[r][c];
      if (sea[r][c] == 9) shark = {r, c}, sea[r][c] = 0;
    }
  int clock = 0, eaten = 0;
  while (true) {
    vector<Spot> food;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++)
        if (sea[r][c] > 0 && sea[r][c] < body) food.push_back({r, c});
    if (food.empty()) break;
    sort(food.begin(), food.end(), sooner);
    int trip = moves_to(food[0]);
    if (trip == NO_ROUTE) break;
    clock += trip;
    shark = food[0];
    sea[shark.r][shark.c] = 0;
    if (++eaten == body) body++, eaten = 0;
  }
  cout << clock << '\n';
}
