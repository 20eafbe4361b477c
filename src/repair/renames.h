// The names that another version of a program seems to have changed throughout. That is a guess:
// `popleft` for every `pop` looks just the same. Tested by tests/repair/versions_test.cpp.
#pragma once

#include <map>

#include "repair/outline.h"

namespace babyshark::repair {

/// From the other's name to the learner's.
using Renames = std::map<std::string, std::string, std::less<>>;

Renames find_renames(std::string_view own, std::string_view other, Syntax syntax);

std::string renamed(std::string_view source, Syntax syntax, const Renames& renames);

}  // namespace babyshark::repair
