// Tells a loop that will not end from one that is only long, so that no time limit is waited out.
// Tested by tests/command/test_hangs.py.
#pragma once

#include "audit/cell_map.h"
#include "core/runs.h"

namespace babyshark {

/// A sentence on the loop that a traced run was stopped in, if that has gone round many times with
/// no progress toward its end. Nothing if it may yet end, or if that cannot be told.
/// Cost: O(events log events).
std::optional<Note> find_endless_loop(const Trace& trace, const Board& board);

}  // namespace babyshark
