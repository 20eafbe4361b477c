// Expands the learner's own macros, and decides #if. It reads no header, so it leaves the macros of
// the standard library to the compiler, and takes them for undefined in a condition.
#pragma once

#include <optional>

#include "languages/c/lexemes.h"

namespace babyshark::c {

struct Preprocessed {
  Lexemes code;
  Lexemes directives;  // Those that the compiler still needs, each whole, as one lexeme.
};

/// Empty if macros nest too deeply, or make too much code.
std::optional<Preprocessed> preprocess(std::string_view source);

}  // namespace babyshark::c
