// What the source alone suggests, for where no edit has shown a line.
#pragma once

#include "repair/code.h"

namespace babyshark::repair {

/// The first line that adds up two absolute values, as a distance that ignores the fish does. Or 0.
int straight_line_in(const Code& code);

}  // namespace babyshark::repair
