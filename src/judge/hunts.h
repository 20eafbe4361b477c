// The hunts that a report shows: the right one, the program's own, and each named mistake's.
#pragma once

#include "judge/report.h"

namespace babyshark {

/// The last step of a check, so that `view` has nothing to simulate.
void add_hunts(Report& report);

}  // namespace babyshark
