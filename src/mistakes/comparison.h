// The right hunt on a board, beside the hunt that some mistakes give.
#pragma once

#include "mistakes/difference.h"
#include "mistakes/mistakes.h"

namespace babyshark {

struct Comparison {
  Record right;
  Attempt wrong;
  Difference difference;
  Survey at_difference;  // What the right shark sees after the meals that both have in common.

  Outcome right_outcome() const { return {.seconds = right.seconds()}; }
};

/// Cost: O(N²) a meal.
Comparison compare(const Board& board, const Mistakes& mistakes);

/// Empty if there are no mistakes.
std::optional<Comparison> compare_if_any(const Board& board, const Mistakes& mistakes);

}  // namespace babyshark
