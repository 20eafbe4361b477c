// Programs that open a local file, left over from debugging, in place of standard input.
#pragma once

#include "run/runner.h"
#include "toolchain/tokens.h"

namespace babyshark {

/// Lists the files that the source may read, and returns it with each path that leads out of its
/// folder rewritten to one inside. So is /dev/stdin, on a system without it.
std::string find_input_names(std::string_view text, const std::vector<Token>& tokens,
                             bool has_dev_stdin, std::vector<std::string>& names);

/// Tries the program, and returns the names to offer the board under: none unless it needs them.
/// Full paths follow if it may look beside its source, in `folder`.
std::vector<std::string> needed_input_names(Runner& runner, Job job, const fs::path& folder,
                                            std::vector<std::string> names);

}  // namespace babyshark
