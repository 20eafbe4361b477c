// What a program printed, and which of those numbers is its answer.
#pragma once

#include "observe/traced_run.h"

namespace babyshark {

/// Sets the hunt's `prints`, `answer` and `answer_print`. Needs its size tests.
void find_prints(TracedHunt& hunt);

}  // namespace babyshark
