// Puts what the search for a fix found into a report, where it outranks what was only suspected.
#pragma once

#include "judge/fixer.h"
#include "judge/report.h"

namespace babyshark {

/// The lines to try edits on first.
std::vector<int> suspects_in(const Explanation& explanation);

/// `trace` is of the failure, or null.
Explanation with_fix(Explanation explanation, const FixSearch& found, const Setting& setting,
                     const JudgedRun& failure, const Trace* trace);

}  // namespace babyshark
