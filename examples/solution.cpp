// Baby Shark, solved with one breadth-first search for each meal. It can be submitted as it is.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;  // Row, then column: `<` means higher up, then further left.
using Grid = std::vector<std::vector<int>>;

struct Meal {
  int distance;  // 0 when nothing edible can be reached.
  Cell cell;
};

Meal find_meal(const Grid& sea, Cell shark, int size) {
  const int n = static_cast<int>(sea.size());
  const Cell moves[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
  std::vector<std::vector<bool>> seen(n, std::vector<bool>(n));
  std::queue<Cell> queue;
  queue.push(shark);
  seen[shark.first][shark.second] = true;

  // Each turn of this loop takes the search one ring further out.
  for (int distance = 1; !queue.empty(); ++distance) {
    Meal best = {0, {}};
    for (auto left = queue.size(); left > 0; --left) {
      const Cell from = queue.front();
      queue.pop();
      for (const Cell& move : moves) {
        const int row = from.first + move.first;
        const int col = from.second + move.second;
        if (row < 0 || row >= n || col < 0 || col >= n) continue;
        if (seen[row][col] || sea[row][col] > size) continue;  // An equal fish lets us pass.
        seen[row][col] = true;  // Marked as it enters the queue, so that it enters only once.
        const Cell cell = {row, col};
        queue.push(cell);
        const bool edible = sea[row][col] != 0 && sea[row][col] < size;
        if (edible && (best.distance == 0 || cell < best.cell)) best = {distance, cell};
      }
    }
    // Only a whole ring can tell which of its fish is the topmost.
    if (best.distance != 0) return best;
  }
  return {0, {}};
}

int main() {
  int n = 0;
  std::cin >> n;
  Grid sea(n, std::vector<int>(n));
  Cell shark;
  for (int row = 0; row < n; ++row) {
    for (int col = 0; col < n; ++col) {
      std::cin >> sea[row][col];
      if (sea[row][col] == 9) shark = {row, col};
    }
  }

  long long seconds = 0;
  int size = 2;
  int eaten = 0;
  while (true) {
    sea[shark.first][shark.second] = 0;  // First the 9, and then each fish that is eaten.
    const Meal meal = find_meal(sea, shark, size);
    if (meal.distance == 0) break;
    seconds += meal.distance;
    shark = meal.cell;
    if (++eaten == size) {
      ++size;
      eaten = 0;
    }
  }
  std::cout << seconds << '\n';
}
