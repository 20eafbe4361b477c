// Boards whose water is a dot or a blank. Such a line cannot be told from a decimal, a rule or a
// padded row by itself, so the shape of the lines around it decides.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "babyshark/read.h"

namespace babyshark::reading {

/// A line in which every cell is one character, or is blank.
struct TableRow {
  char separator;     // 0 if the cells are joined.
  std::string cells;  // A blank one is a space.

  bool lines_up_with(const TableRow& other) const {
    return separator == other.separator && cells.size() == other.cells.size();
  }
  bool has(std::string_view any) const { return cells.find_first_of(any) != std::string::npos; }
  /// As under the head of a Markdown table.
  bool is_rule() const { return separator == '|' && cells.find_first_not_of('-') == cells.npos; }
};

inline constexpr std::size_t max_table_width = 64;
inline constexpr std::size_t max_table_line = 6 * max_table_width;

std::optional<TableRow> split_row(std::string_view line);

struct Table {
  enum class Kind {
    ordinary,  // Or no table at all: the tokens decide.
    located,   // A square with no 0 in it for its water, or with headings.
    refused,   // A square but for cells such as O or x, or one that can be read in two ways.
  };

  Kind kind = Kind::ordinary;
  int skipped = 0;  // Lines before its first row.
  int left = 0;     // Cells before the first of each row.
  int size = 0;
  bool has_headings = false;
  ReadError::Cause cause = ReadError::Cause::bad_cell;
  int flawed_line = 0;  // Counted from 0, like the lines of `survey_table`.
  char flaw = 0;
};

/// Looks at the lines that line up with line 0. It asks for no line after a board without water
/// of this kind, as someone may be waiting for the answer. `stated_size` is the number on the line
/// before, or 0.
Table survey_table(const std::function<std::string_view(int)>& line, int stated_size);

}  // namespace babyshark::reading
