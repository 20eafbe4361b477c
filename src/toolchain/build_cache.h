// Keeps what compilers make of our own text, from one check to the next.
// Tested by tests/command/test_cache.py.
#pragma once

#include "languages/build_context.h"
#include "run/runner.h"

namespace babyshark {

/// Empty if the user has no place for caches.
fs::path cache_folder();

/// The folder that holds the recipe's input and output, which is made now if no check has made it.
/// Empty if the tool fails or the cache cannot be written. Several checks may call it at once.
fs::path find_or_make(Runner& runner, const Recipe& recipe);

}  // namespace babyshark
