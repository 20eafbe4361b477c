// `check --watch`: checks a file again each time that it is saved.
#pragma once

#include "cli/commands.h"

namespace babyshark {

/// Checks the file and tells the result. It is called on another thread, and may be abandoned.
using CheckOnce = std::function<Report(const std::vector<Board>& earlier_failures)>;

/// Returns the exit code of the last check, once `options.stops_watching` holds. Ctrl-C ends it
/// too.
int watch_file(Console& console, const Options& options, const fs::path& file,
               const CheckOnce& check_once);

}  // namespace babyshark
