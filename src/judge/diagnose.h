// Names a program's mistakes from its answers alone. A set of mistakes is named only if it explains
// every run, and then predicts the program on fresh boards made to test it.
#pragma once

#include "judge/trial.h"

namespace babyshark {

Diagnosis diagnose(Trial& trial, const Observation& failure);

}  // namespace babyshark
