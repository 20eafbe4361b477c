// The numbers that one line of a program read, on one of the times that it ran.
#pragma once

#include "trace/trace.h"

namespace babyshark {

struct LineValues {
  EventId event = 0;                                // The first of that time, or 0 if it never ran.
  std::vector<std::pair<std::string, int>> values;  // A few, each with the code that gave it.
};

/// Of the last time. With `wants_tie`, of the first on which it ordered two equal numbers, if any.
LineValues values_on_line(const Trace& trace, int line, bool wants_tie);

}  // namespace babyshark
