// A run that crashes, or never ends.
#pragma once

#include "blame/breach.h"

namespace babyshark {

/// No index passes the end of an array on a large board. No edit can mend that, as the size of an
/// array cannot be switched.
MaybeBreach check_capacity(const Inquiry& in);

/// Calls do not nest without end.
MaybeBreach check_recursion(const Inquiry& in);

/// No loop goes round without end. Constraint: the trace is cut off.
MaybeBreach check_loops(const Inquiry& in);

/// To what the program was doing when it crashed, or gave an exit status.
std::vector<Lead> leads_to_crash(const Inquiry& in);

}  // namespace babyshark
