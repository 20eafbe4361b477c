// Boards, drawn in text.
#pragma once

#include <functional>

#include "core/record.h"
#include "view/messages.h"
#include "view/text.h"

namespace babyshark {

/// The part of a board that is drawn.
struct Window {
  Cell corner;
  int rows;
  int columns;
};

/// Row and column numbers around cells that are `width` columns wide.
StyledLines draw_grid(Window window, int width, const std::function<StyledText(Cell)>& draw);

inline Window whole(const Board& board) { return {{0, 0}, board.size(), board.size()}; }

/// Three columns, told apart without colour: " 1 " is food, "(2)" can be passed, "[3]" is a wall.
StyledText draw_fish(int fish, int shark_size);
StyledText draw_prey(int fish);
StyledText draw_shark();

/// The board as the shark sees it.
StyledLines draw_board(const Moment& moment);

/// Each eaten fish's turn, as in #1, which no one can take for its size. Meal `marked` has a star.
StyledLines draw_order(const Record& record, int marked = 0);

/// The board, with the path as arrows.
StyledLines draw_route(const Moment& moment, const std::vector<Cell>& path);

StyledLines draw_distances(const Moment& moment, const Survey& seen);

/// `lines` under a heading.
StyledLines titled(const std::string& title, StyledLines lines);

/// The first row of a table.
Row heading_row(const Messages& messages, std::initializer_list<std::string_view> columns);

}  // namespace babyshark
