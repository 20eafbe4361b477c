// Small changes that make a program build, so that its logic can still be judged. Every line keeps
// its number.
#pragma once

#include "core/runs.h"
#include "text/tokens.h"

namespace babyshark {

struct FixedSource {
  std::string text;
  std::vector<std::string> headers;  // For C and C++, to be included first.
  std::vector<Note> notes;           // One for each change.
};

/// Replaces the no-break and zero-width spaces that come with code copied from a web page.
void fix_spaces(FixedSource& source, Syntax syntax);

}  // namespace babyshark
