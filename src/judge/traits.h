// What can still be said when no known mistake fits.
#pragma once

#include <deque>

#include "judge/report.h"

namespace babyshark {

/// Up to three, the rarest among passing boards first.
std::vector<Trait> shared_traits(const std::deque<Observation>& seen);

}  // namespace babyshark
