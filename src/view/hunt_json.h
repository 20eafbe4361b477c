// Hunts as JSON, written piece by piece so that a long one can be streamed. docs/json.md has the
// fields.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "mistakes/mistakes.h"

namespace babyshark {

using Sink = std::function<void(std::string_view)>;

std::string to_json(Cell cell);

/// One object, with no line end. With `mistakes`, it also holds the hunt that they give.
/// Returns the answer. Memory: O(N²), however many meals there are, unless there are `mistakes`.
std::int64_t write_hunt_json(const Board& board, const Mistakes& mistakes, const Sink& sink);

}  // namespace babyshark
