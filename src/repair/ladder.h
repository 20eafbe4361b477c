// The small boards that edits are tried on. They go from no fish up to walls, ties and growth, so
// that a program with several faults has some on which only one shows.
#pragma once

#include <vector>

#include "babyshark/board.h"

namespace babyshark::repair {

/// Simplest first.
const std::vector<Board>& ladder();

/// Open water and one far fish: a search that enters cells twice does thousands of times the work.
std::vector<Board> open_boards();

}  // namespace babyshark::repair
