// The smallest board that shows a mistake, found by simulation.
#pragma once

#include "judge/mistakes.h"

namespace babyshark {

/// If possible, one on which the `others` that a program also has change nothing.
/// Empty if the mistake shows on no board that we know.
std::optional<Board> smallest_board(const Deviation& mistake, const Deviations& others = {});

}  // namespace babyshark
