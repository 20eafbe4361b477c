// Which of a program's variables are the shark's size, the count of meals, and the clock.
#pragma once

#include "observe/roles.h"

namespace babyshark {

/// The size is what cells are compared with that starts at 2, or that changes.
std::map<int, int> find_size_operands(std::span<const TracedHunt> hunts);

/// Fills in `hunt.size_tests`, from `roles.size_operand`.
void find_size_tests(TracedHunt& hunt, const Roles& roles);

/// Fills in `roles.growth` and `roles.counter`, from the hunts' size tests.
void find_growth(std::span<const TracedHunt> hunts, Roles& roles);

/// The sites that write the clock. It is the variable on the answer's way to the print that is
/// written once a meal, or else the nearest that is added to.
std::set<int> find_clock(std::span<const TracedHunt> hunts);

}  // namespace babyshark
