// The shark's own state, which every later decision rests on.
#pragma once

#include "blame/breach.h"

namespace babyshark {

/// Each search starts where the shark is, and uses no cell that was listed before the last meal.
MaybeBreach check_place(const Inquiry& in);

/// The size that cells are compared with is the one that the meals so far give.
MaybeBreach check_size(const Inquiry& in);

}  // namespace babyshark
