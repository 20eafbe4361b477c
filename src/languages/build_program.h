// From a source to a program, in any language. One that does not build is fixed and built again.
#pragma once

#include "languages/languages.h"
#include "languages/program.h"

namespace babyshark {

/// The program's `build_traced` may be called for as long as `context` lives.
Program build_program(BuildContext& context, const Language& language, const SourceFile& source,
                      const Limits& limits);

}  // namespace babyshark
