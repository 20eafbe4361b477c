// Precompiled headers, which spare each build of a C++ program most of its time.
#pragma once

#include "languages/build_context.h"

namespace babyshark {

/// The flags that give `source` its slowest headers ready-made, or none. They must come before any
/// other -include. `compiler` is the tool with all flags that bear on the code that it makes.
/// Only what the source itself begins by including is used, so its meaning stays the same, except
/// that with `is_slim` usual_headers.h stands in for <bits/stdc++.h>.
Command precompiled_headers(BuildContext& context, const Command& compiler, std::string_view source,
                            bool is_slim);

/// Whether a compiler's errors may be due to those headers, or show where they are kept.
bool may_blame_precompiled_headers(const std::string& errors);

}  // namespace babyshark
