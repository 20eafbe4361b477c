// Keeps what compilers make of our own text, from one check to the next.
// Tested by tests/command/test_cache.py.
#pragma once

#include "languages/build_context.h"
#include "run/runner.h"

namespace babyshark {

/// Empty if the user has no place for caches.
fs::path cache_folder();

// Several checks may call these at once. An entry may be gone by the time that it is read, as one
// check makes room while another builds, so no build may rest on it.

/// The folder that holds the recipe's input and output, or nothing. It counts as used.
fs::path find_entry(Runner& runner, const Recipe& recipe);

/// Likewise, but it is made now if no check has made it. Empty if the tool fails or the cache
/// cannot be written. The entries that were used least recently make room.
fs::path find_or_make_entry(Runner& runner, const Recipe& recipe);

}  // namespace babyshark
