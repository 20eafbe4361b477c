// Puts what the search for a fix found into a report, where it outranks what was only suspected.
#pragma once

#include "judge/fixer.h"
#include "judge/report.h"

namespace babyshark {

/// The lines that the report suspects, the likeliest first.
std::vector<int> suspects_in(const Report& report);

/// `trace` is of the run on the report's board, or null.
Report with_fix(Report report, FixSearch found, const Trace* trace);

}  // namespace babyshark
