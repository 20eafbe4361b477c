// Where the board is in a square table that may have headings, or a blank margin.
#pragma once

#include <string_view>
#include <variant>

#include "babyshark/read.h"

namespace babyshark::reading {

struct Sheet {
  std::string_view cells;  // Row by row, with a space for a blank one.
  int width;
  int stated_size;  // By a line with N above it, or 0.
  bool is_trimmed;  // As a spreadsheet saves it: with no blank rows or columns at the far end.

  char at(int row, int col) const { return cells[row * width + col]; }
};

struct Square {
  int top = 0, left = 0, size = 0;
};

/// If the table can be read in more than one way, the reason instead.
std::variant<Square, ReadError::Cause> locate_board(const Sheet& sheet);

}  // namespace babyshark::reading
