// Cuts text into tokens. Spaces, commas, semicolons, bars and quotes only separate them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/read/input.h"

namespace babyshark::reading {

struct Place {
  std::int64_t line = 1;
  std::string text;  // The start of the line.
};

/// The start of the first line of `text`, short enough for a message.
std::string excerpt(std::string_view text);

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

struct Token {
  enum class Kind {
    number,  // 4, 4.0 or 4E+00
    word,
    filler,   // Punctuation alone, such as - or ...
    open,     // [ { (
    close,    // ] } )
    comment,  // # // /* <-
    arrow,    // -> =>
    colon,    // : =
    row_end,  // / \n <br>, written out
    line_end,
    binary,
    too_far,  // Past the limit given to next().
    end,
  };

  Kind kind = Kind::end;
  std::string text;
  std::int64_t value = 0;  // Of a number. Huge ones stop at `huge`.

  int fields = 0;  // The commas, semicolons and tabs before it.

  static constexpr std::int64_t huge = 1'000'000'000'000'000'000;
};

class Lexer {
 public:
  explicit Lexer(Reader::Source source) : input_(std::move(source)) {}

  /// Valid until the next call. Gives up once the input's offset passes `limit`.
  const Token& next(std::int64_t limit);

  /// Appends digits for as long as each stands alone before a space or a comma, to at most `most`
  /// cells. Only a shortcut through next(), for long rows.
  void take_digits(std::vector<std::uint8_t>& cells, std::size_t most);

  /// Of the last token.
  const Place& place() const { return place_; }

  /// The line that comes next, whole if it is under `want` bytes; empty in the middle of a line.
  std::string_view fresh_line(std::size_t want);
  std::string_view line_ahead(int index) {
    fresh_line(1);  // Steps over the rest of a CRLF.
    return input_.line_ahead(index);
  }
  /// Steps over a fresh line, its end included. Returns its number.
  std::int64_t skip_line(std::size_t bytes);

  /// Likewise, for one of any length and with any end.
  const Place& take_line();

  std::int64_t offset() const { return input_.offset(); }

 private:
  struct Glyph {
    char ascii;  // What it stands for, or its first byte.
    int bytes;   // 0 at the end of the input.
  };

  Glyph peek();
  void start_line();
  Token::Kind read_mark(Glyph glyph);
  Token::Kind read_word(std::int64_t limit);

  Input input_;
  Token token_;
  Place place_ = {0, {}};
  bool line_ended_ = true;
  bool after_cr_ = false;
};

}  // namespace babyshark::reading
