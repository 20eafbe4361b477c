// Reads boards as people save them. docs/input.md gives the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "babyshark/board.h"

namespace babyshark {

struct ReadError {
  /// Later releases may add causes.
  enum class Cause {
    no_board,
    binary_data,
    too_much_text,     ///< Over `expected` bytes go by without a cell.
    bad_size,          ///< N is `token`, and not from 2 to `expected`.
    bad_cell,          ///< `token` is not a digit.
    row_length,        ///< The row has `found` cells, and N is `expected`.
    row_too_long,      ///< The row goes on past `expected` cells.
    missing_rows,      ///< The input ends after `found` of `expected` rows.
    extra_row,         ///< One row more than `expected`: the last board may not be what was meant.
    no_shark,          ///< `line` is where the board starts.
    second_shark,      ///< The first is on line `found`.
    stray_number,      ///< `token` is neither an N nor an answer.
    board_count,       ///< The text announced `expected` boards and holds `found`.
    second_board,      ///< Only one board was wanted.
    fish_too_big,      ///< Strict form: a fish of size `found`, over `expected`.
    not_canonical,     ///< Strict form: the first difference is at column `found`.
    empty_cell,        ///< A table with no N has a field with nothing in it.
    blank_margin,      ///< A table with no N has blank edges, which may be water or a margin.
    headings,          ///< A table with no N has a first row and column that may be headings.
    headings_dropped,  ///< A doubt: they were taken for headings, which left N = `found`.
  };

  Cause cause = Cause::no_board;
  std::int64_t line = 1;  ///< From 1.
  std::string text;       ///< The start of that line, as raw bytes: clean it before showing it.
  std::string token;      ///< Raw bytes too.
  std::int64_t found = 0;
  std::int64_t expected = 0;
};

/// An answer that the text gives after a board.
struct Claim {
  std::int64_t seconds = 0;
  std::int64_t line = 1;
};

/// Streams the boards of one text. Memory: one board, and a small buffer.
class Reader {
 public:
  /// Puts some bytes in the buffer and returns how many; 0 ends the input.
  using Source = std::function<std::size_t(std::span<char>)>;

  /// If `typed`, next() never waits for the line after a board, as someone is waiting for it.
  explicit Reader(Source source, bool typed = false);
  /// `text` must outlive the reader.
  explicit Reader(std::string_view text);
  Reader(Reader&&) noexcept;
  Reader& operator=(Reader&&) noexcept;
  ~Reader();

  /// The next board. Empty at the end, and from the first error on. Cost: O(bytes read).
  std::optional<Board> next();

  /// Straight after next(): why that board may not be the one that was meant.
  std::optional<ReadError> doubt();

  /// Reads on to the next board, and returns the answer claimed for the last one, if any.
  std::optional<Claim> claim();

  /// Where the last board starts.
  std::int64_t line() const;

  const std::optional<ReadError>& error() const;

 private:
  struct Parser;
  std::unique_ptr<Parser> parser_;
};

/// The one board in `text`, in any form that `Reader` takes.
std::variant<Board, ReadError> read_board(std::string_view text);

}  // namespace babyshark
