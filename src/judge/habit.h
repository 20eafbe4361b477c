// Programs that do the same on every board.
#pragma once

#include "judge/report.h"
#include "judge/trial.h"

namespace babyshark {

/// Going by all the runs so far, of which `failure` is one.
Habit habit_of(const Trial& trial, const JudgedRun& failure);

/// Any number of faults make a program do the same on every board, so no mistake can be named,
/// unless it crashes and says why.
bool gives_no_clue(const Trial& trial, const JudgedRun& failure);

}  // namespace babyshark
