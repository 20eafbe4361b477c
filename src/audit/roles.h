// What a program's sites stand for, going by what they do on all the boards together.
#pragma once

#include <map>

#include "audit/traced_run.h"

namespace babyshark {

struct Roles {
  /// The comparisons of a cell with the size, and which operand is the size.
  std::map<int, int> size_operand;
  std::set<int> growth;   // The writes that make the size larger.
  std::set<int> counter;  // Those that count meals toward that.
  std::set<int> meal;     // The sites that take a fish off the board or out of a list.
  std::set<int> frontier;
  std::set<int> clock;
  std::set<int> candidate;  // The writes and pushes that hand on a fish which is then eaten.
  bool searches_start_at_shark = true;
  bool ever_eats = false;
  std::set<int> ran;  // On any board.
  int runs = 0;
};

/// One for each run, with nothing observed yet.
std::vector<TracedHunt> hunts_of(std::span<const TracedRun> runs);

/// Fills in each hunt, of which only `run` and `cells` are given. Site ids must mean the same in
/// all.
Roles observe_hunts(std::span<TracedHunt> hunts);

/// Whether it gave the right answer, and that answer is not 0.
bool is_right_with_meals(const TracedRun& run);

}  // namespace babyshark
