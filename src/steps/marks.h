// The cells that a program has marked, and the numbers that it has written in them.
#pragma once

#include "observe/inquiry.h"
#include "steps/variables.h"

namespace babyshark {

/// From the grids or sets that its searches write to: the busiest that only marks cells, and the
/// busiest that holds numbers.
std::vector<Change> mark_changes(const Inquiry& in, std::span<const Variable> variables);

}  // namespace babyshark
