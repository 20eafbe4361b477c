// What a program holds as its run goes on, as changes in no particular order.
#pragma once

#include "observe/inquiry.h"
#include "steps/timeline.h"

namespace babyshark {

/// state_board.cpp: its shark, its board, and its marks or distances.
std::vector<Change> board_changes(const Inquiry& in);
/// state_lists.cpp: its queue, and the fish that it may eat next.
std::vector<Change> list_changes(const Inquiry& in);
/// state_variables.cpp
std::vector<Change> variable_changes(const Inquiry& in);

/// The name of the grid or the list that a load, a store or a push works on.
std::string container_name(const Trace& trace, EventId id);

/// why.cpp: fills in `timeline.searches`, from its steps and these changes to its lists.
void add_reasons(const Inquiry& in, std::span<const Change> lists, Timeline& timeline);

/// The part of a condition that this test, comparison or value is.
Condition condition_of(const Inquiry& in, EventId id);

}  // namespace babyshark
