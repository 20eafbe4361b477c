// What we race against: the two kinds of accepted solution that people publish.
#pragma once

#include <algorithm>
#include <cstdint>
#include <queue>
#include <tuple>
#include <vector>

namespace baseline {

/// The median solution: search the whole board for each meal, then scan it for the best fish.
inline std::int64_t textbook(int n, const std::uint8_t* cells, int row, int col) {
  std::vector<int> board(cells, cells + n * n);
  std::vector<int> distance(board.size());
  std::int64_t time = 0;
  for (int size = 2, eaten = 0;;) {
    std::fill(distance.begin(), distance.end(), -1);
    std::queue<std::pair<int, int>> queue;
    queue.emplace(row, col);
    distance[row * n + col] = 0;
    for (; !queue.empty(); queue.pop()) {
      const auto [r, c] = queue.front();
      for (const auto& [nr, nc] : {std::pair{r - 1, c}, {r, c - 1}, {r, c + 1}, {r + 1, c}}) {
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (distance[nr * n + nc] >= 0 || board[nr * n + nc] > size) continue;
        distance[nr * n + nc] = distance[r * n + c] + 1;
        queue.emplace(nr, nc);
      }
    }
    int best = -1;
    for (int i = 0; i < n * n; ++i) {
      if (distance[i] < 0 || board[i] == 0 || board[i] >= size) continue;
      if (best < 0 || distance[i] < distance[best]) best = i;
    }
    if (best < 0) return time;
    time += distance[best];
    board[best] = 0;
    std::tie(row, col) = std::pair{best / n, best % n};
    if (++eaten == size) std::tie(size, eaten) = std::pair{size + 1, 0};
  }
}

/// The fastest solutions: a padded board, visit stamps, and a stop at the first ring with food.
/// Keeps its arrays between boards, as a program with static arrays does.
class Tuned {
 public:
  std::int64_t solve(int n, const std::uint8_t* cells, int row, int col) {
    const int width = n + 2;
    board_.assign(static_cast<std::size_t>(width) * width, wall);
    for (int r = 0; r < n; ++r) std::copy_n(cells + r * n, n, &board_[(r + 1) * width + 1]);
    stamps_.resize(board_.size());
    queue_.resize(board_.size());

    int at = (row + 1) * width + col + 1;
    std::int64_t time = 0;
    for (int size = 2, eaten = 0;;) {
      const int distance = swim(at, width, size);
      if (distance == 0) return time;
      time += distance;
      board_[at] = 0;
      if (size < 9 && ++eaten == size) std::tie(size, eaten) = std::pair{size + 1, 0};
    }
  }

 private:
  static constexpr std::uint8_t wall = 255;

  /// Moves `at` to the next fish and returns its distance, or 0.
  int swim(int& at, int width, int size) {
    const std::uint8_t* const board = board_.data();
    unsigned* const stamps = stamps_.data();
    const unsigned stamp = ++stamp_;
    int* head = queue_.data();
    int* tail = head;
    *tail++ = at;
    stamps[at] = stamp;
    for (int distance = 1; head < tail; ++distance) {
      int best = INT32_MAX;
      for (const int* const ring_end = tail; head < ring_end; ++head) {
        const int cell = *head;
        const auto visit = [&](int next) {
          if (stamps[next] == stamp || board[next] > size) return;
          stamps[next] = stamp;
          *tail++ = next;
          if (board[next] != 0 && board[next] < size && next < best) best = next;
        };
        visit(cell - width);
        visit(cell - 1);
        visit(cell + 1);
        visit(cell + width);
      }
      if (best != INT32_MAX) {
        at = best;
        return distance;
      }
    }
    return 0;
  }

  std::vector<std::uint8_t> board_;
  std::vector<unsigned> stamps_;
  std::vector<int> queue_;
  unsigned stamp_ = 0;
};

}  // namespace baseline
