// Tells a run's meals and its first wrong step, with no word on why.
#pragma once

#include "observe/observed.h"
#include "observe/roles.h"

namespace babyshark {

/// Empty if neither meals nor a wrong step were seen.
std::optional<Observed> describe(const TracedHunt& hunt, const Roles& roles);

}  // namespace babyshark
