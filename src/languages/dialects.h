// How each language with braces calls its watcher.
#pragma once

#include "languages/rewrite/rewrite.h"

namespace babyshark {

extern const Dialect javascript_dialect;

}  // namespace babyshark
