// From a breach back to the lines that may have caused it: through the values that were read, the
// tests over them, and the assignments that did not happen. A nearer line ranks higher.
#pragma once

#include "blame/breach.h"

namespace babyshark {

/// With up to three lines. Empty if the leads come to none. Cost: O(events) for each test passed.
std::optional<Cause> walk_back(const Inquiry& in, const Breach& breach);

}  // namespace babyshark
