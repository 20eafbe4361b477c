// One trip of a chosen length, on the least board that we can wind it into.
#pragma once

#include <optional>

#include "babyshark/board.h"

namespace babyshark {

/// Empty if the trip needs a board of the largest size, where make_maze() serves. Constraint: trip
/// > 0.
std::optional<Board> make_snake(int trip);

}  // namespace babyshark
