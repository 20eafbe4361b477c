// A source as a row of statements and the ends of blocks, whatever its layout. It needs no parser,
// so it serves every language. Tested by tests/repair/versions_test.cpp.
#pragma once

#include <string>

#include "text/tokens.h"

namespace babyshark::repair {

/// A statement, the head of one such as `if (…)`, or the start or the end of a block. In Python,
/// those two have no code, and a start's `space` is what it adds to the indentation.
struct Piece {
  std::vector<std::string> words;  // Its tokens, as they are compared.
  int depth_change = 0;            // 1 where a block starts, and -1 where it ends.
  int line = 0;
  bool starts_line = false;
  bool goes_with_previous = false;  // As a body does with its head, or `else` with what it follows.
  /// In order, these four make up the source. `rest` has the line end, if the piece ends its line.
  std::string comments, space, code, rest;

  bool is_head() const;
};

/// The last has only the comments that end the source.
std::vector<Piece> outline_of(std::string_view source, Syntax syntax);

}  // namespace babyshark::repair
