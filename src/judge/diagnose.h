// Names a program's mistakes from its answers alone. A set of mistakes is named only if it explains
// every run, and then predicts the program on fresh boards made to test it.
// Tested by tests/judge/diagnose_test.cpp.
#pragma once

#include "judge/report.h"
#include "judge/tracer.h"

namespace babyshark {

Diagnosis diagnose(Trial& trial, Tracer& tracer, const JudgedRun& failure);

}  // namespace babyshark
