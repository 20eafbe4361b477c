// Why a program is slow, from what its trace counts, or else from how its time grows.
// Tested by tests/judge/diagnose_test.cpp.
#pragma once

#include "judge/tracer.h"
#include "mistakes/mistakes.h"

namespace babyshark {

/// The likely mistake, or null. Timing takes many runs, and is left out unless `may_time`.
const Mistake* infer_slowness(Trial& trial, Tracer& tracer, bool may_time);

}  // namespace babyshark
