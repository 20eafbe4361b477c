// Checks a program's own decisions against the rules, and walks back from the first wrong one to
// the line that caused it. It does no I/O. Tested by tests/audit/audit_test.cpp.
#pragma once

#include "audit/cause.h"
#include "audit/observed.h"
#include "audit/traced_run.h"

namespace babyshark {

struct Audit {
  Outcome outcome;
  bool is_right = false;  // It gave the right answer, and that is not 0.
  std::optional<Observed> observed;
  std::optional<Cause> cause;  // Of what went wrong in this run.
  std::optional<Cause> waste;  // Work that it need not have done, whatever its answer.
};

/// One for each run. All are of one program, and each helps to tell what its variables stand for.
/// Constraint: their traces have as many sites. Cost: about O(events).
std::vector<Audit> audit(std::span<const TracedRun> runs);

/// The cause to tell: the first that was found. Extra output comes after any fault of logic.
std::optional<Cause> best_cause(std::span<const Audit> audits);

}  // namespace babyshark
