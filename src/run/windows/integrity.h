// The sandbox on Windows: a process at low integrity cannot write to what has no low label.
#pragma once

#include "os/windows/api.h"

namespace babyshark {

/// Our own token, at low integrity. Null if there can be none.
HANDLE low_token();

/// Lets such a process write in the folder, and to all that is or will be in it.
void label_as_low(const fs::path& folder);

/// For a pipe that such a process may open by its name.
SECURITY_ATTRIBUTES* low_label();

}  // namespace babyshark
