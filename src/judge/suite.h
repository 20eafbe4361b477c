// The boards that programs are judged on. All are within the original limits.
// tests/mistakes_test.cpp proves that the suite catches each known mistake three times.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "babyshark/board.h"

namespace babyshark {

struct Case {
  std::string name;  // What it is aimed at, as in "ties-07-1".
  Board board;
};

/// Smallest first.
std::vector<Case> suite();
std::vector<Board> suite_boards();

/// Boards from every family, most of them small.
std::vector<Board> generated_boards(int count, std::uint64_t seed, int max_size = 20);

/// A maze for every length of trip, shortest first, each with and without a sealed fish if `both`.
std::vector<Board> every_trip(std::uint64_t seed, bool both);

}  // namespace babyshark
