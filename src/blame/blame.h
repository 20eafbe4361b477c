// Finds the first rule that a traced run breaks, and the lines that may have made it do so.
// Tested by tests/traces/reading_test.cpp, and on whole programs by tests/command/test_causes.py.
#pragma once

#include "core/cause.h"
#include "observe/roles.h"

namespace babyshark {

/// Empty if the run is right, or if nothing shows why it is not. Cost: about O(events).
std::optional<Cause> blame(const TracedHunt& hunt, const Roles& roles);

/// Work that the run need not have done.
std::optional<Cause> blame_work(const TracedHunt& hunt, const Roles& roles);

}  // namespace babyshark
