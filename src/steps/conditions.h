// The conditions that a run tested, in the words of its code.
#pragma once

#include "observe/inquiry.h"
#include "steps/timeline.h"

namespace babyshark {

/// The part of a condition that this test, comparison or value is, with its own `not`.
Condition part_of_condition(const Inquiry& in, EventId id);

/// All of the condition, if this test settled it and is only a part of it.
std::optional<Condition> whole_condition(const Inquiry& in, EventId test);

}  // namespace babyshark
