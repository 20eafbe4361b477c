// The program's own shark, its size and its fish, as its run goes on.
#pragma once

#include "observe/inquiry.h"
#include "steps/timeline.h"

namespace babyshark {

/// The grid that it eats from. Any other is a copy, and serves as marks.
int main_board(const Inquiry& in);

std::vector<Change> board_changes(const Inquiry& in);

}  // namespace babyshark
