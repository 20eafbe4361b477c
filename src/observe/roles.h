// What a program's sites stand for, going by what they do on all the boards together.
#pragma once

#include <map>

#include "observe/traced_run.h"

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
  bool ignores_input = false;  // It ends alike on several boards, and takes in none.
};

struct Observation {
  std::vector<TracedHunt> hunts;  // One for each run, which it refers to.
  Roles roles;
};

/// Constraint: the runs are of one program, and their traces have as many sites. Cost: O(events).
Observation observe(std::span<const TracedRun> runs);

}  // namespace babyshark
