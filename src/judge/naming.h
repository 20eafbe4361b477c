// Holds the names that a program's answers gave against all else that is known of it.
#pragma once

#include "judge/audits.h"

namespace babyshark {

/// Withdraws the names that the traced meals refute, and those that undefined behaviour puts in
/// doubt, unless the meals agree with them. Gives each name that stands its line.
void revise_names(const Audits& audits, const Report& report, Diagnosis& diagnosis);

}  // namespace babyshark
