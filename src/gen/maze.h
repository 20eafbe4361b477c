// Mazes with a single trip of a chosen length, which find numbers that stand for "no route".
#pragma once

#include <cstdint>

#include "babyshark/board.h"

namespace babyshark {

/// The longest trip that make_maze() can lay out.
int longest_trip(int size);

/// The least size whose mazes hold `trip`, with room to seal off a fish as well up to size 20.
int size_for_trip(int trip);

/// A board whose answer is `trip`. The seed turns and mirrors it. An odd seed adds an edible fish
/// that is sealed off, if the walls leave room. Constraint: 1 <= trip <= longest_trip(size).
Board make_maze(int size, int trip, std::uint64_t seed);

}  // namespace babyshark
