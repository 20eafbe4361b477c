// A fix as a difference between two texts: for people, and for `patch` and `git apply`.
#pragma once

#include "core/build_result.h"
#include "repair/fix.h"
#include "view/styled_text.h"

namespace babyshark {

/// The lines that go and come, with one on either side, and their numbers.
StyledLines draw_patch(const BuildResult& built, const Patch& patch);

/// False if the file's encoding is not one that its new lines can be given.
bool can_be_written(std::string_view bytes, const Patch& patch);

/// In the unified format, for the file at `path` that holds `bytes`, and in their encoding.
/// Constraint: can_be_written(bytes, patch).
std::string unified_diff(const std::string& path, std::string_view bytes, const Patch& patch);

}  // namespace babyshark
