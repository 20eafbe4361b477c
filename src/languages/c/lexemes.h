// The words and marks of C and C++, and where each was written.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace babyshark::c {

struct Lexeme {
  enum class Kind { name, number, string, mark };  // A keyword is a name; a character, a number.

  Kind kind = Kind::mark;
  std::string text;
  /// Where it is in the source. For all that comes out of a macro, that is where the macro is used.
  int line = 0;
  std::size_t start = 0;
  std::size_t end = 0;
  int written_line = 0;  // For what a macro without parameters stands for, that of its #define.
  bool follows_space = false;
  bool starts_line = false;
  bool is_expanded = false;
  bool is_final = false;  // A macro's name inside that macro, which is never expanded.

  bool operator==(std::string_view code) const { return text == code; }
  bool is_name() const { return kind == Kind::name; }
};

using Lexemes = std::vector<Lexeme>;

/// The lexemes from `first` up to `end`, which is not one of them.
struct Span {
  int first = 0;
  int end = 0;
};

/// Directives are left in. A line that a backslash continues is one line for `starts_line`.
Lexemes lex(std::string_view source);

/// On one line, with spaces where the learner had them.
std::string spell(const Lexemes& lexemes, Span span);

}  // namespace babyshark::c
