// Breadth-first search from the shark, one ring of equal distance at a time.
// Cost: O(cells reached). Tested by tests/core/hunt_test.cpp.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/grid.h"

namespace babyshark {

class Search {
 public:
  /// `marks` is scratch space, empty or all zero. It is all zero again when the search is gone.
  Search(const Board& board, int shark_size, std::vector<std::uint8_t>& marks)
      : board_(board), shark_size_(shark_size), marks_(marks) {
    marks_.resize(board.cells().size());
    reach(board.shark(), 0);
  }
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  ~Search() {
    for (const Cell cell : reached_) marks_[index_of(board_, cell)] = 0;
  }

  /// Moves on to the cells one step further away. False when there are none.
  bool spread() {
    for (const std::size_t end = reached_.size(); ring_start_ < end; ++ring_start_) {
      for (int move = 0; move < 4; ++move) {
        const Cell next = reached_[ring_start_] + moves[move];
        if (board_.contains(next) && marks_[index_of(board_, next)] == 0 &&
            is_passable(board_.fish(next), shark_size_)) {
          reach(next, move);
        }
      }
    }
    return !ring().empty();
  }

  std::span<const Cell> ring() const { return std::span(reached_).subspan(ring_start_); }

  /// From the shark to a cell that was reached, both included.
  std::vector<Cell> path_to(Cell cell) const {
    std::vector<Cell> path = {cell};
    while (cell != board_.shark()) {
      cell = cell - moves[marks_[index_of(board_, cell)] - 1];
      path.push_back(cell);
    }
    std::reverse(path.begin(), path.end());
    return path;
  }

 private:
  void reach(Cell cell, int move) {
    marks_[index_of(board_, cell)] = static_cast<std::uint8_t>(1 + move);
    reached_.push_back(cell);
  }

  const Board& board_;
  int shark_size_;
  std::vector<std::uint8_t>& marks_;  // 0, or 1 + the move that first entered the cell.
  std::vector<Cell> reached_;
  std::size_t ring_start_ = 0;
};

}  // namespace babyshark
