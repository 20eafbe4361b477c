// Enough of a program's syntax to tell code from comments and strings, in any of our languages.
#pragma once

#include <string_view>
#include <vector>

namespace babyshark {

struct Token {
  std::string_view text;  // A name, a number, one mark, or the inside of a string.
  bool is_string = false;
  std::size_t start = 0;  // Both count the quotes of a string in.
  std::size_t end = 0;
  int line = 0;  // Where it starts, counted from 1.

  bool operator==(std::string_view code) const { return !is_string && text == code; }
  bool is_word() const;  // A name or a number.
  bool is_name() const;
};

/// `c` is that of Java, Kotlin, Rust and Go too.
enum class Syntax { c, javascript, python };

/// Leaves out comments and white space, and counts a preprocessor's line as a comment unless
/// `directives` are wanted. The tokens point into `text`.
std::vector<Token> tokenize(std::string_view text, Syntax syntax, bool directives = true);

}  // namespace babyshark
