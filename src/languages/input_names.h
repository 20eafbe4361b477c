// The local files, left over from debugging, that a source names in place of standard input.
#pragma once

#include <string>

#include "languages/tokens.h"

namespace babyshark {

/// Lists the files that the source may read, and returns it with each path that leads out of its
/// folder rewritten to one inside. So is /dev/stdin, on a system without it.
std::string find_input_names(std::string_view text, const std::vector<Token>& tokens,
                             bool has_dev_stdin, std::vector<std::string>& names);

}  // namespace babyshark
