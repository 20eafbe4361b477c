// Which test decided what became of a cell, and what that test read.
#pragma once

#include "observe/inquiry.h"

namespace babyshark {

/// The decider itself, and its operands if it is a comparison.
std::vector<EventId> inputs_of(const Trace& trace, EventId decider);

/// What settled each test of the step, up to the line that queues the cell. For
/// `if not seen[y][x] and sea[y][x] <= size`, that is the load and the comparison.
std::vector<EventId> deciders_before_push(const Inquiry& in, const Step& step);

/// The one of those that kept the cell out, or 0.
EventId refusing_test(const Inquiry& in, const Step& step);

/// The store or the push that set the mark which this look found, or 0.
EventId mark_found_by(const Inquiry& in, EventId look);

/// The same, for whichever input of the decider is a look at a mark.
EventId mark_read_by(const Inquiry& in, EventId decider);

}  // namespace babyshark
