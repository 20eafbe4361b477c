// The vocabulary of the grid, shared by everything that walks over a board.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "babyshark/board.h"

namespace babyshark {

inline constexpr int shark_digit = 9;

/// The limits of the original problem.
inline constexpr int original_max_size = 20;
inline constexpr int original_max_fish = 6;

/// Up, left, right, down.
inline constexpr std::array<Cell, 4> moves = {{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }

/// The length of the route when nothing is in the way.
inline int straight_distance(Cell a, Cell b) {
  return std::abs(a.row - b.row) + std::abs(a.col - b.col);
}

constexpr bool is_edible(int fish, int shark_size) { return fish > 0 && fish < shark_size; }
constexpr bool is_passable(int fish, int shark_size) { return fish <= shark_size; }

/// Every cell of a square in reading order, for a range-based `for`.
struct Cells {
  int size;
  Cell at = {};

  Cells begin() const { return *this; }
  Cells end() const { return {size, {size, 0}}; }
  Cell operator*() const { return at; }
  void operator++() { at = at.col + 1 < size ? Cell{at.row, at.col + 1} : Cell{at.row + 1, 0}; }
  bool operator==(const Cells&) const = default;
};

inline Cells cells_of(const Board& board) { return {board.size()}; }

/// Where `cell` is in an array that runs row by row.
inline int index_of(const Board& board, Cell cell) { return cell.row * board.size() + cell.col; }

inline int count_fish(const Board& board) {
  const auto cells = board.cells();
  return static_cast<int>(std::count_if(cells.begin(), cells.end(), [](int fish) { return fish; }));
}

inline int biggest_fish(const Board& board) {
  std::uint8_t biggest = 0;
  for (const std::uint8_t fish : board.cells()) biggest = std::max(biggest, fish);
  return biggest;
}

/// The cell as the input writes it.
inline char digit_at(const Board& board, Cell cell) {
  return static_cast<char>('0' + (cell == board.shark() ? shark_digit : board.fish(cell)));
}

/// The board in one word, as "90/01", which the reader takes back.
inline std::string to_slashed(const Board& board) {
  std::string text;
  for (const Cell cell : cells_of(board)) {
    if (cell.row > 0 && cell.col == 0) text += '/';
    text += digit_at(board, cell);
  }
  return text;
}

}  // namespace babyshark
