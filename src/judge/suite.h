// The boards that programs are judged on. All are within the original limits.
// tests/judge/suite_test.cpp proves that the suite catches each known mistake three times.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "babyshark/board.h"

namespace babyshark {

struct Case {
  std::string name;  // What it is aimed at, as in "ties-07a".
  Board board;
  bool heavy = false;  // Among the hardest on time and memory.
};

/// Smallest first.
const std::vector<Case>& suite();
const std::vector<Board>& suite_boards();

/// Boards from every family, most of them small.
std::vector<Board> generated_boards(int count, std::uint64_t seed, int max_size = 20);

/// Small boards with a tie in their hunt, and walls that make near fish far. All are different.
std::vector<Board> walled_ties(int count, std::uint64_t seed);

/// The boards that follow the suite: mostly walled ties, and then some of every size and family.
std::vector<Board> stress_boards(std::uint64_t seed);

/// For testing a diagnosis: boards that no earlier stage has used.
const std::vector<Board>& diagnosis_boards();

/// A maze for every length of trip, shortest first, each with and without a sealed fish if `both`.
std::vector<Board> every_trip(std::uint64_t seed, bool both);

}  // namespace babyshark
