#include "view/grids.h"

#include "core/grid.h"

namespace babyshark {

Lines draw_grid(const Voice& voice, Window window, int width,
                const std::function<std::string(Cell)>& draw) {
  const auto [top, left] = window.corner;
  std::string ruler = "   ";
  for (int col = left; col < left + window.columns; ++col)
    ruler += pad_left(as_text(col) + " ", width);
  Lines lines = {voice.paint(Ink::dim, ruler)};
  for (int row = top; row < top + window.rows; ++row) {
    std::string& line = lines.emplace_back(voice.paint(Ink::dim, pad_left(as_text(row), 2)) + " ");
    for (int col = left; col < left + window.columns; ++col)
      line += pad_left(draw({row, col}), width);
  }
  return lines;
}

std::string draw_fish(const Voice& voice, int fish, int shark_size) {
  if (fish == 0) return voice.paint(Ink::dim, " . ");
  if (is_edible(fish, shark_size)) return voice.paint(Ink::green, " " + as_text(fish) + " ");
  if (is_passable(fish, shark_size)) return voice.paint(Ink::yellow, "(" + as_text(fish) + ")");
  return voice.paint(Ink::red, "[" + as_text(fish) + "]");
}

std::string draw_prey(const Voice& voice, int fish) {
  return voice.paint(Ink::green, voice.paint(Ink::reverse, "*" + as_text(fish) + "*"));
}

std::string draw_shark(const Voice& voice) {
  return voice.paint(Ink::cyan, voice.paint(Ink::reverse, " @ "));
}

Lines draw_board(const Voice& voice, const Moment& moment) { return draw_route(voice, moment, {}); }

Lines draw_order(const Voice& voice, const Record& record, int marked) {
  const Board& board = record.start.board;
  std::vector<std::string> labels(board.cells().size());
  for (int turn = record.count(); turn > 0; --turn)
    labels[index_of(board, record.meals[turn - 1].cell)] = "#" + as_text(turn);
  labels[index_of(board, board.shark())] = voice.paint(Ink::cyan, "@");
  if (marked > 0 && marked <= record.count()) {
    labels[index_of(board, record.meals[marked - 1].cell)] =
        voice.paint(Ink::bold, "*#" + as_text(marked));
  }

  const int width = std::max(3, width_of(as_text(record.count())) + 1);
  Lines lines(board.size());
  for (const Cell cell : cells_of(board)) {
    std::string& label = labels[index_of(board, cell)];
    if (label.empty()) label = voice.paint(Ink::dim, board.fish(cell) > 0 ? "x" : ".");
    lines[cell.row] += pad_left(label, cell.col > 0 ? width + 1 : width);
  }
  return lines;
}

Lines draw_route(const Voice& voice, const Moment& moment, const std::vector<Cell>& path) {
  return draw_grid(voice, whole(moment.board), 3, [&](Cell cell) {
    if (cell == moment.board.shark()) return draw_shark(voice);
    const int fish = moment.board.fish(cell);
    const auto step = std::find(path.begin(), path.end(), cell);
    if (step == path.end()) return draw_fish(voice, fish, moment.shark.size);
    if (step + 1 == path.end()) return draw_prey(voice, fish);
    const auto move = std::find(moves.begin(), moves.end(), step[1] - cell) - moves.begin();
    return voice.paint(Ink::cyan, {' ', "^<>v"[move], ' '});
  });
}

Lines draw_distances(const Voice& voice, const Moment& moment, const Survey& seen) {
  const Board& board = moment.board;
  const int farthest = std::max_element(seen.distance.begin(), seen.distance.end())->value_or(0);
  return draw_grid(
      voice, whole(board), std::max(3, width_of(as_text(farthest)) + 1), [&](Cell cell) {
        const std::optional<int> distance = seen.distance[index_of(board, cell)];
        const int fish = board.fish(cell);
        if (!distance)
          return voice.paint(Ink::dim, is_passable(fish, moment.shark.size) ? "- " : "# ");
        return is_edible(fish, moment.shark.size)
                   ? voice.paint(Ink::green, as_text(*distance) + "*")
                   : as_text(*distance) + " ";
      });
}

Lines titled(const Voice& voice, const std::string& title, Lines lines) {
  lines.insert(lines.begin(), voice.paint(Ink::bold, title));
  return lines;
}

Lines heading_row(const Voice& voice, std::initializer_list<std::string_view> columns) {
  Lines row;
  for (const std::string_view column : columns)
    row.push_back(voice.paint(Ink::bold, voice.say_of("column", column)));
  return row;
}

}  // namespace babyshark
