// Its queue is not emptied after a meal, so later searches begin with what is left in it.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

struct Place {
  int moves, row, col;
};

int n, sea[20][20], shark_size = 2;
const int dy[] = {1, 0, 0, -1}, dx[] = {0, 1, -1, 0};
std::queue<Place> waiting;

std::string spelt(int row, int col) {
  return "(" + std::to_string(row) + "," + std::to_string(col) + ")";
}

Place search(int y, int x) {
  std::vector<std::vector<bool>> seen(n, std::vector<bool>(n));
  std::vector<std::tuple<int, int, int>> prey;
  waiting.push({0, y, x});
  seen[y][x] = true;
  while (!waiting.empty() && prey.size() < 2) {
    const Place cur = waiting.front();
    waiting.pop();
    const bool is_start = cur.moves == 0;
    std::string queued;
    for (std::queue<Place> copy = waiting; !copy.empty(); copy.pop())
      queued += spelt(copy.front().row, copy.front().col);
    std::cout << "@queue=" << queued << "|cur=(moves=" << cur.moves << ", row=" << cur.row
              << ", col=" << cur.col << ")|is_start=" << std::boolalpha << is_start << "|ny=\n";
    for (int k = 0; k < 4; k++) {
      const int ny = cur.row + dy[k], nx = cur.col + dx[k];
      if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
      if (seen[ny][nx] || sea[ny][nx] > shark_size) continue;
      seen[ny][nx] = true;
      waiting.push({cur.moves + 1, ny, nx});
      if (sea[ny][nx] > 0 && sea[ny][nx] < shark_size) prey.emplace_back(cur.moves + 1, ny, nx);
    }
  }
  std::sort(prey.begin(), prey.end());
  std::string kept, marked;
  for (const auto& [moves, row, col] : prey) kept += spelt(row, col);
  for (int i = 0; i < n * n; i++) marked += seen[i / n][i % n] ? spelt(i / n, i % n) : "";
  std::cout << "@candidate=" << kept << "|@mark=" << marked << "|cur=\n";
  if (prey.empty()) return {};
  return {std::get<0>(prey[0]), std::get<1>(prey[0]), std::get<2>(prey[0])};
}

int main() {
  std::ios::sync_with_stdio(false);
  int y = 0, x = 0, eaten = 0, time = 0;
  std::cin >> n;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      std::cin >> sea[i][j];
      if (sea[i][j] == 9) y = i, x = j, sea[i][j] = 0;
    }
  }
  for (Place meal = search(y, x); meal.moves > 0; meal = search(y, x)) {
    y = meal.row;
    x = meal.col;
    sea[y][x] = 0;
    time += meal.moves;
    if (++eaten == shark_size) shark_size++, eaten = 0;
    std::cout << "shark_size=" << shark_size << "|time=" << time << "|prey=\n";
  }
  std::cout << time << '\n';
}
