#include "core/read/table.h"

#include <tuple>

#include "core/read/sheet.h"
#include "core/strings.h"

namespace babyshark::reading {
namespace {

constexpr std::string_view digits = "0123456789";

std::string_view without(std::string_view text, std::string_view around) {
  text.remove_prefix(std::min(text.find_first_not_of(around), text.size()));
  return text.substr(0, text.find_last_not_of(around) + 1);
}

/// As a spreadsheet pads the N above the rows.
bool holds_only_its_width(const TableRow& row) {
  return without(row.cells, " ") == as_text(row.cells.size()) && row.cells[0] != ' ';
}

bool column_holds_only(char mark, std::string_view cells, std::size_t width, std::size_t column) {
  while (column < cells.size() && cells[column] == mark) column += width;
  return column >= cells.size();
}

/// The board at `square` in a table whose cells start `skipped` lines ahead.
Table part_of(std::string_view cells, int width, Square square, int skipped) {
  std::string inside;
  for (int row = square.top; row < square.top + square.size; ++row)
    inside += cells.substr(row * width + square.left, square.size);
  // Water is written in one way.
  const std::string_view allowed = has(inside, "0") ? digits : "123456789. ";
  if (const std::size_t odd = inside.find_first_not_of(allowed); odd != npos) {
    return {.kind = Table::Kind::refused,
            .cause = inside[odd] == ' ' ? ReadError::Cause::empty_cell : ReadError::Cause::bad_cell,
            .flawed_line = skipped + square.top + static_cast<int>(odd) / square.size,
            .flaw = inside[odd]};
  }
  return {Table::Kind::located, skipped + square.top, square.left, square.size,
          cells[1] != ' ' && square.top == 1 && square.left == 1};
}

}  // namespace

std::optional<TableRow> split_row(std::string_view line) {
  if (line.size() > max_table_line) return std::nullopt;
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  line = without(line, " \r");
  const std::size_t mark = std::min(line.find_first_of("|,;"), line.size());
  TableRow row = {mark < line.size() ? line[mark]
                  : has(line, "\t")  ? '\t'
                  : has(line, " ")   ? ' '
                                     : '\0'};
  if (line.size() > 1 && line.starts_with('|') && line.ends_with('|'))
    line = line.substr(1, line.size() - 2);
  if (row.separator == 0) row.cells = line;
  for (std::size_t at = 0; row.separator != 0 && at <= line.size();) {
    const std::size_t end = std::min(line.find(row.separator, at), line.size());
    std::string_view cell = without(line.substr(at, end - at), " \"");
    if (row.separator == '|' && !cell.empty() && without(cell, "-:").empty()) cell = "-";
    if (cell.size() > 1) return std::nullopt;
    if (!cell.empty() || row.separator != ' ') row.cells += cell.empty() ? ' ' : cell[0];
    at = end + 1;
  }
  const bool is_plain =
      std::all_of(row.cells.begin(), row.cells.end(), [](char c) { return c >= ' ' && c < 0x7F; });
  return is_plain && row.cells.size() >= 2 && row.cells.size() <= max_table_width &&
                 !row.has("[]{}()/:=<>\\")
             ? std::optional(row)
             : std::nullopt;
}

Table survey_table(const std::function<std::string_view(int)>& line, int stated_size) {
  const TableRow first = split_row(line(0)).value_or(TableRow{});
  const int width = static_cast<int>(first.cells.size());
  Table table = {.size = width};
  std::string cells;
  int rows = 0;
  int clean_rows = 0;
  bool has_rule = false;
  for (int at = 0; rows <= width && clean_rows < width; ++at) {
    const std::optional<TableRow> row = split_row(line(at));
    if (!row || !row->lines_up_with(first)) break;
    const bool after_blank_head = at == 1 && row->is_rule() && without(cells, " ").empty();
    if (at == 0 && holds_only_its_width(*row))
      std::tie(table.skipped, stated_size) = std::pair(1, width);
    if (at < table.skipped || (at == 1 && row->is_rule())) {
      has_rule = row->is_rule();
      // A blank head is the first row, unless the table is whole without it.
      const std::optional<TableRow> last =
          after_blank_head ? split_row(line(width + 1)) : std::nullopt;
      if (last && last->lines_up_with(first))
        std::tie(table.skipped, rows, cells) = std::tuple(2, 0, "");
      continue;
    }
    const std::size_t odd = row->cells.find_first_not_of("0123456789 ");
    if (odd != npos && (table.flaw == 0 || table.flaw == '.'))
      std::tie(table.flawed_line, table.flaw) = std::pair(at, row->cells[odd]);
    clean_rows += row->cells.find_first_not_of(digits) == npos ? 1 : 0;
    cells += row->cells;
    ++rows;
  }

  using enum Table::Kind;
  const auto count = [&](std::string_view any) {
    return std::count_if(cells.begin(), cells.end(), [&](char c) { return any.find(c) != npos; });
  };
  const bool is_list = first.separator == ' ' && has("#*-", first.cells.substr(0, 1)) &&
                       column_holds_only(first.cells[0], cells, width, 0) &&
                       count(first.cells.substr(0, 1)) == rows;
  if (count(digits) == 0 || is_list) return table;
  if (rows == width && first.separator != 0) {
    const auto board = locate_board({cells, width, stated_size, first.separator != '|'});
    if (const auto* cause = std::get_if<ReadError::Cause>(&board))
      return {.kind = refused, .cause = *cause};
    if (const Square square = std::get<Square>(board); square.size < width)
      return part_of(cells, width, square,
                     table.skipped + (has_rule && table.skipped == 0 && square.top > 0 ? 1 : 0));
  }
  if (clean_rows == width) return table;
  if (has_rule && rows == width - 1 && count("9") == 1) {  // It was a row of dashes.
    table = {.kind = refused, .flawed_line = 1, .flaw = '-'};
  } else if (rows != width) {
    // Rows of dots would be skipped as titles.
    if (rows >= std::max(2, width - 1) && count("9") == 1 && count(".") >= width)
      table.kind = refused;
  } else if (count("0123456789. ") == std::ssize(cells)) {
    // Water is written in one way. With 0s, the tokens take blanks for margins, or refuse them.
    table.kind = count("0") == 0 ? located : count(".") == 0 ? ordinary : refused;
  } else if (count("9") == 1 || 2 * count(digits) >= std::ssize(cells)) {
    // "Q9" above an N of 10 is no board.
    if (first.separator != 0 || width > 2 || count("0123456789OoIlx?.-") == 4) table.kind = refused;
  }
  return table;
}

}  // namespace babyshark::reading
