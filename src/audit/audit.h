// Checks a program's own decisions against the rules, and walks back from the first wrong one to
// the line that caused it. It does no I/O. Tested by tests/audit/audit_test.cpp.
#pragma once

#include "audit/observed.h"
#include "audit/traced_run.h"
#include "core/cause.h"

namespace babyshark {

struct Audit {
  Board board;
  Outcome outcome;
  std::optional<Observed> observed;
  std::optional<Cause> cause;  // Of what went wrong in this run.
};

/// One for each run. All are of one program, and each helps to tell what its variables stand for.
/// Constraint: their traces have as many sites. Cost: about O(events).
std::vector<Audit> audit(std::span<const TracedRun> runs);

/// Work that the program need not have done. Any fault can make work, so unless it is known to be
/// slow, only runs with the right answer count. The constraint and the cost are as for `audit`.
std::optional<Cause> audit_work(std::span<const TracedRun> runs, bool is_slow);

/// The line of the loop or the recursion that a run was in when its trace was cut off, or 0.
int line_stuck_on(const Trace& trace);

/// The cause to tell: the first that was found. Extra output comes after any fault of logic.
std::optional<Cause> best_cause(std::span<const Audit> audits);

}  // namespace babyshark
