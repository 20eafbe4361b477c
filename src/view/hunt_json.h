// Hunts as JSON, written piece by piece so that a long one can be streamed. docs/json.md has the
// fields.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "mistakes/comparison.h"

namespace babyshark {

using Sink = std::function<void(std::string_view)>;

std::string to_json(Cell cell);

/// One object, with no line end. It takes the meals from `hunt`, which must not have begun, so its
/// memory is O(N²) however many meals there are. `seconds` is the answer.
void write_hunt_json(Hunt hunt, std::int64_t seconds, const std::optional<Comparison>& comparison,
                     const Sink& sink);

}  // namespace babyshark
