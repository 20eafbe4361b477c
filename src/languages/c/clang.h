// On a Mac and in the page, the compiler is clang with libc++, which refuses some C++ that an
// online judge's g++ takes.
#pragma once

#include "languages/build.h"

namespace babyshark {

/// Changes the flags or our copy of the source for those errors, keeping every line's number and
/// meaning. False if there is none of them.
bool allow_what_gcc_allows(Build& build, const std::string& errors);

}  // namespace babyshark
