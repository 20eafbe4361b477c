// Looks for a board that a program fails on, and makes it small. Hosted and hurried runs are only a
// screen: what comes out was seen in a process of its own, under the full limits.
#pragma once

#include "judge/check.h"

namespace babyshark {

/// A failure of logic if there is one, or else a board on which it only prints too much.
/// Counts the boards, and the worst time and memory, in `report`.
std::optional<Observation> find_failure(Trial& trial, const Plan& plan, Report& report);

/// Runs the board alone under the full limits, unless that was done before. No budget stops it.
Observation run_in_earnest(Trial& trial, const Board& board);

}  // namespace babyshark
