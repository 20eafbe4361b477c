// From the command line to `Options`.
#pragma once

#include "cli/commands.h"

namespace babyshark {

/// Also sets the console's messages. Prints the help or the version itself, and then leaves
/// `command` null. Throws `Refusal` on bad usage.
Options parse_arguments(Console& console, std::vector<std::string> words);

}  // namespace babyshark
