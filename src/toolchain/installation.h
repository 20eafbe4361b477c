// What a tool needs to read of the place where it is installed.
#pragma once

#include "run/sandbox.h"

namespace babyshark {

/// Lets the sandbox run that program, and read what was installed with it, and nothing beside that:
/// a folder such as ~/.cargo or ~/.local holds passwords too.
void allow_tool(Sandbox& sandbox, const fs::path& tool);

/// Likewise for all that is installed under a prefix, such as a virtual environment.
void allow_prefix(Sandbox& sandbox, const fs::path& prefix);

/// Lets the sandbox read a file, or a folder that does not hold the home.
void allow_reading(Sandbox& sandbox, const fs::path& path);

}  // namespace babyshark
