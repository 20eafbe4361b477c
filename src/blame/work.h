// Work that the right answer does not need. It is counted, so a small board shows it on any
// machine.
#pragma once

#include "blame/breach.h"

namespace babyshark {

/// No search enters the same cell again and again.
MaybeBreach check_revisits(const Inquiry& in);

/// It does not search from the shark's cell, or to it, several times for each meal.
MaybeBreach check_search_count(const Inquiry& in);

}  // namespace babyshark
