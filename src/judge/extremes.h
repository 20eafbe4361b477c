// Boards that take each quantity that a program may bound, or pack into a key, to its extreme on
// the largest board, with ties there. tests/judge/extremes_test.cpp shows that each is reached.
#pragma once

#include <array>

#include "judge/suite.h"

namespace babyshark {

/// By name:
/// - full: 399 fish and meals, all food at once, and the biggest shark.
/// - last: the food is the 400th cell that a search comes to.
/// - wrap: a tie between the end of one row and the start of the next.
/// - ends: the nearest fish is in the last cell, and one a step further is in the second.
/// - long: the greatest answer that we know of.
/// - ring: the most cells and fish at one distance that we know of, and so the longest queue.
/// - far: a tie at a distance that no byte holds, and that Java's `Integer ==` gets wrong.
std::vector<Case> extreme_cases();

/// The worst for a search that enters cells again, and the worst for a search for each fish.
std::array<Board, 2> heaviest_boards();

/// The widest ring, with food in one of its cells at a time: a queue that is too short loses some.
std::vector<Board> ring_with_each_fish();

/// For many lengths of trip from 128 on, a maze that ends in a tie.
std::vector<Board> far_ties(std::uint64_t seed);

}  // namespace babyshark
