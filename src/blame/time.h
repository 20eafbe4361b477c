// The time and the output, of a program whose meals so far are right.
#pragma once

#include "blame/breach.h"

namespace babyshark {

/// Its clock is wrong after this meal.
Breach wrong_time(const Inquiry& in, const TracedMeal& meal);

/// It prints something else than the answer, or more. Empty if no print was seen to.
MaybeBreach check_output(const Inquiry& in);

/// Hardly any right program adds up two absolute values. So if this one does, and the breach may
/// be one of distance, that sum is the first lead.
Breach with_straight_line(const Inquiry& in, Breach breach);

}  // namespace babyshark
