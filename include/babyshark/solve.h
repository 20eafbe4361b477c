// The answer alone, as fast as we can find it.
#pragma once

#include <cstdint>

#include "babyshark/board.h"

namespace babyshark {

/// The seconds that the shark spends hunting. Safe from many threads.
/// Cost: at most 35 searches of O(N²), then a scan of O(d + d²/64) for each meal d cells away.
std::int64_t solve(const Board& board);

}  // namespace babyshark
