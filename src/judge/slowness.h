// Why a program is slow, inferred from how its time grows. A hang shows no such growth.
#pragma once

#include "judge/trial.h"

namespace babyshark {

/// The likely mistake, or null.
const Deviation* infer_slowness(Trial& trial);

}  // namespace babyshark
