#include "core/read/strict.h"

#include <algorithm>

#include "core/grid.h"
#include "core/read/lexer.h"

namespace babyshark {

using Cause = ReadError::Cause;

std::optional<ReadError> check_original_limits(const Board& board, std::int64_t line) {
  if (board.size() > original_max_size) {
    return ReadError{Cause::bad_size, line, "", std::to_string(board.size()), 0, original_max_size};
  }
  if (const int fish = biggest_fish(board); fish > original_max_fish) {
    return ReadError{Cause::fish_too_big, line, "", "", fish, original_max_fish};
  }
  return std::nullopt;
}

std::variant<Board, ReadError> read_strict(const Reader::Source& source) {
  constexpr std::size_t enough = 2048;  // Over twice the longest valid text.
  std::string text;
  Reader reader([&](std::span<char> space) {
    const std::size_t count = source(space);
    text.append(space.data(), std::min(count, enough - text.size()));
    return count;
  });
  std::optional<Board> board = reader.next();
  if (!board) return reader.error().value_or(ReadError{});
  reader.claim();  // Reads past the board, if anything is there.

  const auto at_offset = [&](ReadError error, std::size_t offset) {
    const std::string_view before = std::string_view(text).substr(0, offset);
    const std::size_t line_start = before.rfind('\n') + 1;
    error.line = 1 + std::count(before.begin(), before.end(), '\n');
    error.text = reading::excerpt(text.substr(line_start));
    if (error.cause == Cause::not_canonical) error.found = std::int64_t(offset - line_start + 1);
    return error;
  };
  const std::optional<ReadError> excess = check_original_limits(*board, reader.line());
  if (excess && excess->cause == Cause::bad_size) return *excess;
  if (const std::string canonical = to_text(*board); text != canonical) {
    const auto differs =
        std::mismatch(text.begin(), text.end(), canonical.begin(), canonical.end());
    return at_offset({.cause = Cause::not_canonical}, differs.first - text.begin());
  }
  if (excess) return at_offset(*excess, text.find(char('0' + excess->found), text.find('\n')));
  return std::move(*board);
}

}  // namespace babyshark
