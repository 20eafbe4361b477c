// Work that the right answer does not need. It is counted, so a small board shows it on any
// machine.
#pragma once

#include "audit/traced_run.h"
#include "core/cause.h"

namespace babyshark {

/// One search enters the same cell again and again.
std::optional<Cause> find_revisits(const TracedHunt& hunt);

/// It makes several times as many searches as it has meals.
std::optional<Cause> find_repeated_searches(const TracedHunt& hunt);

}  // namespace babyshark
