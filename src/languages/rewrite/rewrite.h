// Makes a program in C, C++, Java or JavaScript report its steps, by adding code to a copy of it.
// It knows statements and nothing smaller. What it does not understand it leaves alone; and should
// the copy not build, or end in another way, the program is simply not watched.
// Tested by tests/rewrite_test.cpp.
#pragma once

#include <span>

#include "core/events.h"
#include "languages/rewrite/declarations.h"

namespace babyshark {

/// What a language adds, and where its grammar differs.
struct Dialect {
  Syntax syntax = Syntax::c;
  /// The name by which a method knows its object.
  std::string_view self;

  /// Reports a step. `mentioned` tells which of the variables in scope the statement names.
  std::string (*step)(StepKind kind, int site, std::span<const Variable> in_scope,
                      const std::vector<bool>& mentioned);
  /// Follows a declaration, so that the watcher can find the variable at later steps.
  std::string (*keep)(const Variable& variable, bool global);
  /// Ends the body of a class. `header` is all that stands before its name.
  std::string (*describe)(std::string_view header, std::string_view name, bool nested,
                          std::span<const Variable> fields);
};

/// Every line keeps its number.
std::string rewrite(std::string_view source, const Dialect& dialect);

/// The variable's KEY in core/events.h, as a string literal.
inline std::string key_of(const Variable& variable) {
  return '"' + std::to_string(variable.at) + ":" + variable.name + '"';
}

}  // namespace babyshark
