// Enough of a program's syntax to tell code from comments and strings, in any of our languages.
#pragma once

#include <string_view>
#include <vector>

namespace babyshark {

struct Token {
  std::string_view text;  // A name, one mark, or the inside of a string.
  bool is_string = false;

  bool operator==(std::string_view code) const { return !is_string && text == code; }
};

enum class Comments { slashes, hash };

bool is_name_part(unsigned char c);

/// Leaves out comments and white space. The tokens point into `text`.
std::vector<Token> tokenize(std::string_view text, Comments comments);

}  // namespace babyshark
