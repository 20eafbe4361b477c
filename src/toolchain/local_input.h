// Programs that open a local file, left over from debugging, in place of standard input.
#pragma once

#include "run/runner.h"

namespace babyshark {

/// Tries the program, and returns the names to offer the board under: none unless it needs them.
/// Full paths follow if it may look beside its source, in `folder`.
std::vector<std::string> needed_input_names(Runner& runner, Job job, const fs::path& folder,
                                            std::vector<std::string> names);

}  // namespace babyshark
