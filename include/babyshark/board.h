// A board: a square of water and fish, with one shark.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace babyshark {

inline constexpr int min_board_size = 2;
inline constexpr int max_board_size = 10'000;
inline constexpr int max_fish = 8;

/// A position, counted from 0. Cells compare in reading order: topmost first, then leftmost.
struct Cell {
  int row = 0;
  int col = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// One byte a cell. Constraints are the caller's to keep: untrusted text goes through `Reader`.
class Board {
 public:
  /// All water. Constraints: min_board_size <= size <= max_board_size, and `shark` is on the board.
  Board(int size, Cell shark) : Board(size, shark, {}) {}

  /// `cells` runs row by row, each from 0 to max_fish. What it lacks, and the shark's cell, is
  /// water.
  Board(int size, Cell shark, std::vector<std::uint8_t> cells)
      : size_(size), cells_(std::move(cells)) {
    cells_.resize(index({size, 0}));
    set_shark(shark);
  }

  int size() const { return size_; }
  Cell shark() const { return shark_; }
  std::span<const std::uint8_t> cells() const { return cells_; }

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < size_ && cell.col >= 0 && cell.col < size_;
  }

  /// The size of the fish there, or 0 for water. Constraint: contains(cell).
  int fish(Cell cell) const { return cells_[index(cell)]; }

  /// Constraints: contains(cell), 0 <= fish <= max_fish. The shark's cell stays water.
  void set_fish(Cell cell, int fish) {
    if (cell != shark_) cells_[index(cell)] = static_cast<std::uint8_t>(fish);
  }

  /// Moves the shark, and empties the cell it lands on. Constraint: contains(cell).
  void set_shark(Cell cell) {
    shark_ = cell;
    cells_[index(cell)] = 0;
  }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * size_ + cell.col;
  }

  int size_;
  Cell shark_;
  std::vector<std::uint8_t> cells_;
};

/// The canonical form: N, then the rows with 9 for the shark; single spaces, and LF after each
/// line.
std::string to_text(const Board& board);

}  // namespace babyshark
