#pragma once

#include "core/runs.h"

namespace babyshark {

/// Thrown for what keeps us from judging at all, which is never the learner's fault.
struct Trouble : Note {};

}  // namespace babyshark
