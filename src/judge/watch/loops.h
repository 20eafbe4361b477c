// Where a run that never ends is stuck, going by the second half of what was seen of it.
#pragma once

#include "judge/watch/trace.h"

namespace babyshark {

struct Rut {
  int line;    // Of the innermost loop that it never left.
  int since;   // The step from which it was looked at.
  int rounds;  // Of that loop since then.
};

/// Empty if no loop goes round often enough to say so.
std::optional<Rut> find_rut(const Trace& trace);

/// Whether the code has this name as a whole word.
bool names(std::string_view code, std::string_view name);

/// The plain variables that a line of code names.
std::vector<Slot> slots_named_in(const Trace& trace, std::string_view code);

/// The names of the slots that were not written after that step, nor any other of the same name.
std::vector<std::string> unchanged_since(const Trace& trace, std::span<const Slot> slots, int step);

}  // namespace babyshark
