// Precompiled headers, which spare each build of a C++ program most of its time.
#pragma once

#include "languages/build_context.h"

namespace babyshark {

/// How to make the slowest headers of `source` ready, if it has any. A build uses them by including
/// the recipe's input before all else. `compiler` is the tool with all flags that bear on the code
/// that it makes. Only what the source itself begins by including is used, so its meaning stays the
/// same, except that with `is_slim` usual_headers.h stands in for <bits/stdc++.h>.
std::optional<Recipe> precompiled_headers(const Command& compiler, std::string_view source,
                                          bool is_slim);

/// Whether a compiler's errors say that they are damaged, or older than the library's own.
bool refuses_precompiled_headers(const std::string& errors);

/// Whether a compiler's errors may be due to those headers, or show where they are kept.
bool may_blame_precompiled_headers(const std::string& errors);

}  // namespace babyshark
