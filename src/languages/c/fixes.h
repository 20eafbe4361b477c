// Changes to our copy of a learner's C or C++ source, so that it builds and runs here.
#pragma once

#include "languages/fixes.h"

namespace babyshark {

/// The usual reasons why code that builds in Visual Studio does not build here.
void fix_c(FixedSource& source, const std::string& errors, bool is_cpp);

/// system("pause") would print and wait on Windows. False if there was none.
bool drop_pauses(std::string& source);

/// With the names that are free in C, and taken in C++, changed.
std::string as_cpp(std::string source);

}  // namespace babyshark
