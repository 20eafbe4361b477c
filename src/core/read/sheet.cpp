#include "core/read/sheet.h"

#include "core/strings.h"

namespace babyshark::reading {
namespace {

using Cause = ReadError::Cause;

/// Whether the cells of the first row, or column, count up from `from` on: 0 1 2, 1 2 3 or A B C.
bool counts_up(const Sheet& sheet, bool is_row, int from) {
  const auto at = [&](int i) { return is_row ? sheet.at(0, i) : sheet.at(i, 0); };
  for (int i = from + 1; i < sheet.width; ++i) {
    if (at(i) != at(from) + i - from) return false;
  }
  return sheet.width > 2 && has("01Aa", std::string(1, at(from)));
}

/// The first and the last row, or column, that is not blank.
std::pair<int, int> extent(const Sheet& sheet, bool of_rows) {
  std::pair<int, int> lines = {sheet.width, -1};
  for (int i = 0; i < std::ssize(sheet.cells); ++i) {
    const int line = of_rows ? i / sheet.width : i % sheet.width;
    if (sheet.cells[i] != ' ') lines = {std::min(lines.first, line), std::max(lines.second, line)};
  }
  return lines;
}

/// Empty if the first row and column do not look like headings.
std::optional<std::variant<Square, Cause>> locate_under_headings(const Sheet& sheet) {
  if (!counts_up(sheet, true, 1) || !counts_up(sheet, false, 1)) return std::nullopt;
  const bool has_letters = sheet.at(0, 1) > '9' || sheet.at(1, 0) > '9';
  // A blank corner is no cell where water is written as 0.
  const bool corner_is_no_cell = sheet.at(0, 0) == ' ' && !has(sheet.cells.substr(1), " ") &&
                                 has(sheet.cells.substr(sheet.width + 1), "0");
  if (has_letters || corner_is_no_cell || sheet.stated_size == sheet.width - 1)
    return Square{1, 1, sheet.width - 1};
  return Cause::headings;
}

/// Of a table whose water is blank.
std::variant<Square, Cause> locate_within_margins(const Sheet& sheet) {
  const auto [top, bottom] = extent(sheet, true);
  const auto [left, right] = extent(sheet, false);
  if (const int size = sheet.stated_size; size > 0 && size < sheet.width) {
    // The first and the last place at which a square of that size holds every cell.
    const Square first = {std::max(0, bottom + 1 - size), std::max(0, right + 1 - size), size};
    const Square last = {std::min(top, sheet.width - size), std::min(left, sheet.width - size)};
    if (first.top == last.top && first.left == last.left) return first;
    return Cause::empty_cell;
  }
  const bool fits_a_smaller_square = std::max(bottom - top, right - left) + 1 < sheet.width;
  // A last row or column of water would have been trimmed, and so make up for a margin or headings.
  if (fits_a_smaller_square || (sheet.is_trimmed && (top > 0 || left > 0)))
    return Cause::blank_margin;
  if (sheet.is_trimmed && (counts_up(sheet, true, 0) || counts_up(sheet, false, 0)))
    return Cause::headings;
  return Square{0, 0, sheet.width};
}

}  // namespace

std::variant<Square, ReadError::Cause> locate_board(const Sheet& sheet) {
  const Square whole = {0, 0, sheet.width};
  if (sheet.stated_size == sheet.width) return whole;
  if (const auto located = locate_under_headings(sheet)) return *located;
  const bool water_is_blank =
      has(sheet.cells, " ") && sheet.cells.find_first_not_of("123456789 ") == npos;
  if (water_is_blank) return locate_within_margins(sheet);
  return whole;
}

}  // namespace babyshark::reading
