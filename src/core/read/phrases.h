// Groups tokens into phrases: a row of cells, a lone number, a claimed answer or a title.
// A phrase ends with its line, at a closing bracket, at a slash, or where a comment starts.
#pragma once

#include <deque>
#include <vector>

#include "core/read/lexer.h"
#include "core/read/table.h"

namespace babyshark::reading {

struct Phrase {
  enum class Kind { row, number, claim, title, error, end };

  Kind kind = Kind::end;
  Place place;
  bool after_gap = false;  // A blank line, a rule or the end of a list comes before it.

  std::vector<std::uint8_t> cells;  // One for each token; `not_a_cell` unless it is 0 to 9.
  std::int64_t first = 0;           // The first and the last number.
  std::int64_t last = 0;
  std::string first_text;
  std::string flaw;  // The first token, after the first, that is not a cell.

  int first_field = 0;    // In a table, the column of its first cell.
  bool has_hole = false;  // In a table, an empty field lies between its cells.

  int water = 0;            // Its cells that are dots or blanks.
  bool is_located = false;  // It is a row of a table in which the board's place is settled.

  bool ordinal = false;    // A number written as #1, 1. or 1), which may only count the boards.
  bool decorated = false;  // A comment mark or a rule stands before it.
  bool slashed = false;    // It ends at a slash.
  bool firm = false;       // A claim that says "answer": an "output" may be someone's wrong one.
  bool heading = false;    // A claim such as "Output 2", whose number may only count the boards.
  ReadError::Cause cause = {};
  std::int64_t limit = 0;  // The one that an error went past. Its token is `flaw`.

  static constexpr std::uint8_t not_a_cell = 255;
};

/// The cells of a board of that size, if there can be one.
inline std::optional<std::int64_t> area_of(std::int64_t size) {
  return size >= min_board_size && size <= max_board_size ? std::optional(size * size)
                                                          : std::nullopt;
}

/// Whether the phrase is a single token of `size` digits, which may be a row, as in 0901.
bool is_glued(const Phrase& phrase, std::size_t size);

class Phrases {
 public:
  Phrases(Reader::Source source, bool typed) : lexer_(std::move(source)), typed_(typed) {}

  /// Looks ahead. Past the end or an error, it stays there.
  Phrase& peek(std::size_t index = 0);
  /// `width`, if given, is that of the row of a board that must come next.
  Phrase take(int width = 0);

  /// For the fast path: the text ahead if a phrase starts a line there, and otherwise nothing.
  std::string_view fresh_line(std::size_t want) {
    return ahead_.empty() && depth_ < 2 && sparse_rows_ == 0 ? lexer_.fresh_line(want) : "";
  }

  /// Steps over a fresh line, its end included. Returns its number.
  std::int64_t skip_line(std::size_t bytes) {
    gap_ = just_closed_ = false;
    last_number_ = 0;
    last_row_.reset();
    return lexer_.skip_line(bytes);
  }

  /// Notes that a row was taken. Text is refused when it runs on too long without one.
  void note_progress() { progress_ = lexer_.offset(); }

  /// The first error is the one that is kept.
  void fail(ReadError::Cause cause, const Place& place, const std::string& token,
            std::int64_t found = 0, std::int64_t expected = 0);
  void check_cells(const Phrase& row);
  const std::optional<ReadError>& error() const { return error_; }

  /// Of a board ahead or the last one: see Reader::doubt().
  std::optional<ReadError> doubt;

 private:
  class Draft;
  Phrase read(int width = 0);
  std::optional<Phrase> read_table_row(int width);
  void skip_statement();
  bool add(Draft& draft, const Token& token);

  Lexer lexer_;
  bool typed_;
  std::deque<Phrase> ahead_;
  std::optional<ReadError> error_;
  std::int64_t progress_ = 0;
  std::int64_t last_number_ = 0;             // It may be an N, and so allows a row of N² cells.
  int depth_ = 0;                            // Of brackets.
  bool in_comment_ = false;                  // After a row, on its line.
  std::optional<std::string> pending_word_;  // A comment starts next: with this word, or "".
  bool line_is_blank_ = true;
  bool just_closed_ = false;
  bool gap_ = false;
  std::optional<TableRow> last_row_;  // The line before, if it could be part of a table.
  int sparse_rows_ = 0;               // Still to come, of `table_`.
  Table table_;
};

}  // namespace babyshark::reading
