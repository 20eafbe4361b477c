// Finds the statements and the blocks of a program that is known to build.
#pragma once

#include "repair/code.h"

namespace babyshark::repair {

/// Every token ends up in a statement. False if they nest too deeply.
bool parse(Code& code);

}  // namespace babyshark::repair
