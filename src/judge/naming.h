// Holds the names that a program's answers gave against all else that is known of it.
#pragma once

#include "judge/watch/watch.h"

namespace babyshark {

/// Withdraws the names that its watched steps refute, and those that undefined behaviour puts in
/// doubt, unless the steps bear them out. Then adds what explains only a part. `watch` may be null.
void revise_names(Trial& trial, Watch* watch, const Report& report, Diagnosis& diagnosis);

}  // namespace babyshark
