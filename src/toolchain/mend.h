// Small changes that make a program build, so that its logic can still be judged. Every line keeps
// its number. This file is pure: the page uses it too.
#pragma once

#include "core/runs.h"
#include "toolchain/tokens.h"

namespace babyshark {

struct Mended {
  std::string text;
  std::vector<std::string> headers;  // For C and C++, to be included first.
  std::vector<Note> notes;           // One for each change.
};

/// Replaces the no-break and zero-width spaces that come with code copied from a web page.
void mend_spaces(Mended& source, Syntax syntax);

}  // namespace babyshark
