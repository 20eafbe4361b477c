// Which of the numbers in an entry of a queue, a set or a grid say what cell it is for.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "babyshark/board.h"

namespace babyshark {

struct Layout {
  int row,
      col;  // Indexes among the numbers. They are the same if one number is `row * width + col`.
  int width = 0;
  int padding = 0;

  std::optional<Cell> cell_of(std::span<const int> numbers) const;
};

/// One of these entries appeared when the program was seen to put that cell there.
struct Sample {
  Cell cell;
  std::vector<std::vector<int>> entries;
};

/// The simplest that fits every sample which has entries. Empty if none does, or none has.
std::optional<Layout> find_layout(std::span<const Sample> samples);

}  // namespace babyshark
