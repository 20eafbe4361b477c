// The reader's fast path: lines of digits and single spaces, eight cells at a time.
// It takes only what the general path would read the same way.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

#include "babyshark/board.h"

namespace babyshark::reading {

/// The length of the line end that `text` starts with, a space before it included, or 0.
inline std::size_t line_end_length(std::string_view text) {
  const std::size_t space = text.starts_with(' ') ? 1 : 0;
  text.remove_prefix(space);
  return text.starts_with('\n') ? space + 1 : text.starts_with("\r\n") ? space + 2 : 0;
}

struct CanonicalRow {
  std::size_t length = 0;  // 0 if the line is anything else.
  bool has_shark = false;
};

/// Reads a line of `size` cells into `cells`.
inline CanonicalRow read_canonical_row(std::string_view text, int size, std::uint8_t* cells) {
  const std::size_t length = 2 * size - 1;
  if (text.size() <= length) return {};

  // A digit and its space, as one little-endian number, less "0 ", is the cell's value.
  using Pairs [[gnu::vector_size(16)]] = std::uint16_t;
  using Bytes [[gnu::vector_size(8)]] = std::uint8_t;
  constexpr std::uint16_t zero_and_space = '0' | ' ' << 8;
  int done = 0;
  bool has_shark = false;
  if (size > 8) {
    Pairs flaws = {};
    Pairs nines = {};
    const auto take_eight = [&](int first) {
      Pairs pairs;
      std::memcpy(&pairs, &text[2 * first], sizeof pairs);
      pairs ^= zero_and_space;
      flaws |= pairs | (pairs + 6);  // Reaches 16 for anything over 9.
      nines |= pairs + 7;
      const Bytes bytes = __builtin_convertvector(pairs, Bytes);
      std::memcpy(cells + first, &bytes, sizeof bytes);
    };
    for (done = 0; done < size - 9; done += 8) take_eight(done);
    take_eight(size - 9);
    done = size - 1;
    const auto reaches_16 = [](Pairs lanes) {
      std::uint64_t halves[2];
      std::memcpy(halves, &lanes, sizeof halves);
      return ((halves[0] | halves[1]) & 0xFFF0'FFF0'FFF0'FFF0) != 0;
    };
    if (reaches_16(flaws)) return {};
    has_shark = reaches_16(nines);
  }
  for (; done < size; ++done) {
    cells[done] = static_cast<std::uint8_t>(text[2 * done] - '0');
    if (cells[done] > 9 || (done + 1 < size && text[2 * done + 1] != ' ')) return {};
    has_shark = has_shark || cells[done] == 9;
  }
  const std::size_t end = line_end_length(text.substr(length));
  return {end > 0 ? length + end : 0, has_shark};
}

struct CanonicalHeader {
  int size = 0;  // 0 if the text does not start with one.
  std::size_t digits = 0;
  std::size_t length = 0;
};

/// A line with N alone, when a canonical row of N cells follows it within `text`.
inline CanonicalHeader read_canonical_header(std::string_view text,
                                             std::vector<std::uint8_t>& row) {
  CanonicalHeader header;
  for (const char c : text.substr(0, 5)) {
    if (c < '0' || c > '9') break;
    header.size = header.size * 10 + (c - '0');
    ++header.digits;
  }
  header.length = header.digits + line_end_length(text.substr(header.digits));
  if (header.length == header.digits || header.size < min_board_size ||
      header.size > max_board_size)
    return {};
  row.resize(header.size);
  return read_canonical_row(text.substr(header.length), header.size, row.data()).length > 0
             ? header
             : CanonicalHeader{};
}

}  // namespace babyshark::reading
