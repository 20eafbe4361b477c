// A report as compilers write theirs, for an editor's list of problems.
#pragma once

#include "judge/report.h"
#include "view/messages.h"

namespace babyshark {

/// One "FILE:LINE: error: …" or "FILE:LINE: warning: …" for each finding. One with no line of its
/// own is on line 1. A program with no finding gets nothing.
std::string problem_list(Locale locale, const Report& report);

}  // namespace babyshark
