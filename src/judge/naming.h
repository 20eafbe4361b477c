// Holds the mistakes that a program's answers suggest against its traced runs.
#pragma once

#include "judge/reading.h"
#include "judge/report.h"

namespace babyshark {

/// Without the names that the traced meals refute, and with a line for each of the others.
/// `is_in_doubt` says that the program may be doing what its language leaves undefined: a name then
/// stands only if the meals agree with it.
Diagnosis revised(Diagnosis diagnosis, std::span<const Reading> readings,
                  const std::optional<Cause>& cause, const std::optional<Cause>& waste,
                  bool is_in_doubt);

}  // namespace babyshark
