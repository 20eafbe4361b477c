#include "view/grids.h"

#include "core/grid.h"

namespace babyshark {

StyledLines draw_grid(Window window, int width, const std::function<StyledText(Cell)>& draw) {
  const auto [top, left] = window.corner;
  StyledText ruler = "   ";
  for (int col = left; col < left + window.columns; ++col)
    ruler += pad_left(as_text(col) + " ", width);
  StyledLines lines = {styled(Style::dim, ruler)};
  for (int row = top; row < top + window.rows; ++row) {
    StyledText& line = lines.emplace_back(styled(Style::dim, pad_left(as_text(row), 2)) + " ");
    for (int col = left; col < left + window.columns; ++col)
      line += pad_left(draw({row, col}), width);
  }
  return lines;
}

StyledText draw_fish(int fish, int shark_size) {
  if (fish == 0) return styled(Style::dim, " . ");
  if (is_edible(fish, shark_size)) return styled(Style::green, " " + as_text(fish) + " ");
  if (is_passable(fish, shark_size)) return styled(Style::yellow, "(" + as_text(fish) + ")");
  return styled(Style::red, "[" + as_text(fish) + "]");
}

StyledText draw_prey(int fish) {
  return styled(Style::green, styled(Style::reverse, "*" + as_text(fish) + "*"));
}

StyledText draw_shark() { return styled(Style::cyan, styled(Style::reverse, " @ ")); }

StyledLines draw_board(const Moment& moment) { return draw_route(moment, {}); }

StyledLines draw_order(const Record& record, int marked) {
  const Board& board = record.start.board;
  std::vector<StyledText> labels(board.cells().size());
  for (int turn = record.count(); turn > 0; --turn)
    labels[index_of(board, record.meals[turn - 1].cell)] = "#" + as_text(turn);
  labels[index_of(board, board.shark())] = styled(Style::cyan, "@");
  if (marked > 0 && marked <= record.count()) {
    labels[index_of(board, record.meals[marked - 1].cell)] =
        styled(Style::bold, "*#" + as_text(marked));
  }

  const int width = std::max(3, width_of(as_text(record.count())) + 1);
  StyledLines lines(board.size());
  for (const Cell cell : cells_of(board)) {
    StyledText& label = labels[index_of(board, cell)];
    if (label.empty()) label = styled(Style::dim, board.fish(cell) > 0 ? "x" : ".");
    lines[cell.row] += pad_left(label, cell.col > 0 ? width + 1 : width);
  }
  return lines;
}

StyledLines draw_route(const Moment& moment, const std::vector<Cell>& path) {
  return draw_grid(whole(moment.board), 3, [&](Cell cell) {
    if (cell == moment.board.shark()) return draw_shark();
    const int fish = moment.board.fish(cell);
    const auto step = std::find(path.begin(), path.end(), cell);
    if (step == path.end()) return draw_fish(fish, moment.shark.size);
    if (step + 1 == path.end()) return draw_prey(fish);
    const auto move = std::find(moves.begin(), moves.end(), step[1] - cell) - moves.begin();
    return styled(Style::cyan, std::string{' ', "^<>v"[move], ' '});
  });
}

StyledLines draw_distances(const Moment& moment, const Survey& seen) {
  const Board& board = moment.board;
  const int farthest = std::max_element(seen.distance.begin(), seen.distance.end())->value_or(0);
  return draw_grid(whole(board), std::max(3, width_of(as_text(farthest)) + 1), [&](Cell cell) {
    const std::optional<int> distance = seen.distance[index_of(board, cell)];
    const int fish = board.fish(cell);
    if (!distance) return styled(Style::dim, is_passable(fish, moment.shark.size) ? "- " : "# ");
    return is_edible(fish, moment.shark.size) ? styled(Style::green, as_text(*distance) + "*")
                                              : as_text(*distance) + " ";
  });
}

StyledLines titled(const std::string& title, StyledLines lines) {
  lines.insert(lines.begin(), styled(Style::bold, title));
  return lines;
}

Row heading_row(const Messages& messages, std::initializer_list<std::string_view> columns) {
  Row row;
  for (const std::string_view column : columns)
    row.push_back(styled(Style::bold, messages.say_of("column", column)));
  return row;
}

}  // namespace babyshark
