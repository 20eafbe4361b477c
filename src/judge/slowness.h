// Why a program is slow, inferred from how its time grows. A hang shows no such growth.
// Tested by tests/judge/diagnose_test.cpp.
#pragma once

#include "judge/trial.h"
#include "mistakes/mistakes.h"

namespace babyshark {

/// The likely mistake, or null.
const Mistake* infer_slowness(Trial& trial);

}  // namespace babyshark
