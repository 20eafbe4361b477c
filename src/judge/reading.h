// What a program's traced runs show: its meals, its first wrong step, and the lines to suspect.
#pragma once

#include "core/cause.h"
#include "observe/observed.h"
#include "observe/search_work.h"
#include "observe/traced_run.h"

namespace babyshark {

struct Reading {
  Board board;
  Outcome outcome;
  std::optional<Observed> observed;
  std::optional<Cause> cause;  // Of what went wrong in this run.
};

/// One for each run. All are of one program, and each helps to tell what its variables stand for.
/// Constraint: their traces have as many sites. Cost: about O(events).
std::vector<Reading> read_runs(std::span<const TracedRun> runs);

/// Work that the program need not have done. Any fault can make work, so unless it is known to be
/// slow, only runs with the right answer count. The constraint and the cost are as above.
std::optional<Cause> find_waste(std::span<const TracedRun> runs, bool is_slow);

/// On the first run's board.
std::optional<SearchWork> find_search_work(std::span<const TracedRun> runs);

}  // namespace babyshark
