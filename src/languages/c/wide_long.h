// At an online judge `long` has 64 bits. On Windows and in the page it has 32.
#pragma once

#include <string>

namespace babyshark {

/// With `long long` for each `long`, and its literals, limits and formats to match. Every line
/// keeps its number.
std::string with_wide_long(const std::string& source);

}  // namespace babyshark
