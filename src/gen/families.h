// Named families of boards, each aimed at one part of the rules. Fish are never bigger than 6.
// A family, a size and a seed give the same board on every platform. Tested by tests/gen_test.cpp.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "babyshark/board.h"

namespace babyshark {

struct Family {
  std::string_view name;
  /// Constraint: min_board_size <= size <= max_board_size. Cost: O(N²).
  Board (*make)(int size, std::uint64_t seed);
};

std::span<const Family> families();

/// Null if there is none of that name.
const Family* find_family(std::string_view name);

}  // namespace babyshark
