// Makes a failing board as small as it can be while it still fails. Tested by
// tests/judge/shrink_test.cpp.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "babyshark/board.h"

namespace babyshark {

/// The index of the first board that fails. Taking many at once lets them run in parallel, and
/// finding none from some point on is how a caller ends the work.
using FirstFailing = std::function<std::optional<std::size_t>(std::span<const Board>)>;

/// By N, then the number of fish, then their sizes.
bool is_simpler(const Board& a, const Board& b);

/// Crops it, and removes and lessens fish. Then tries `fresh` unrelated boards of each small size.
Board shrink(Board board, const FirstFailing& first_failing, int fresh);

}  // namespace babyshark
