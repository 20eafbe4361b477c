// The smallest board that shows a mistake, found by simulation.
#pragma once

#include "mistakes/mistakes.h"

namespace babyshark {

/// If possible, one on which the `others` that a program also has change nothing.
/// Empty if the mistake shows on no board that we know.
std::optional<Board> smallest_board(const Mistake& mistake, const Mistakes& others = {});

}  // namespace babyshark
