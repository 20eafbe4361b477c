// Breadth-first search over bits, for boards of any size.
#pragma once

#include "core/fast/bit_grid.h"

namespace babyshark::fast {

/// Eats the first of the nearest `food` that a route through `unseen` leads to, and spoils
/// `unseen`. False if there is none. Cost: O(cells reached). Memory: two rings of the search.
bool eat_by_flood(BitGrid& food, BitGrid& unseen, SharkOnGrid& shark);

}  // namespace babyshark::fast
