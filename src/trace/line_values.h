// The numbers that one line of a program read, on one of the times that it ran.
#pragma once

#include "trace/trace.h"

namespace babyshark {

struct LineValues {
  EventId event = 0;                                // The first of that time, or 0 if it never ran.
  std::vector<std::pair<std::string, int>> values;  // A few, each with the code that gave it.
};

/// Of the last time up to `until` on which it did more than test, or else of the last up to then,
/// or else of the first. With `wants_tie`, of the first on which it ordered two equal numbers, if
/// any.
LineValues values_on_line(const Trace& trace, int line, EventId until, bool wants_tie);

}  // namespace babyshark
