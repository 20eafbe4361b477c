// Boards, drawn in text.
#pragma once

#include <functional>

#include "core/record.h"
#include "view/text.h"
#include "view/voice.h"

namespace babyshark {

/// The part of a board that is drawn.
struct Window {
  Cell corner;
  int rows;
  int columns;
};

/// Row and column numbers around cells that are `width` columns wide.
Lines draw_grid(const Voice& voice, Window window, int width,
                const std::function<std::string(Cell)>& draw);

inline Window whole(const Board& board) { return {{0, 0}, board.size(), board.size()}; }

/// Three columns, told apart without colour: " 1 " is food, "(2)" can be passed, "[3]" is a wall.
std::string draw_fish(const Voice& voice, int fish, int shark_size);
std::string draw_prey(const Voice& voice, int fish);
std::string draw_shark(const Voice& voice);

/// The board as the shark sees it.
Lines draw_board(const Voice& voice, const Moment& moment);

/// Each eaten fish's turn, as in #1, which no one can take for its size. Meal `marked` has a star.
Lines draw_order(const Voice& voice, const Record& record, int marked = 0);

/// The board, with the path as arrows.
Lines draw_route(const Voice& voice, const Moment& moment, const std::vector<Cell>& path);

Lines draw_distances(const Voice& voice, const Moment& moment, const Survey& seen);

/// `lines` under a heading.
Lines titled(const Voice& voice, const std::string& title, Lines lines);

/// The first row of a table.
Lines heading_row(const Voice& voice, std::initializer_list<std::string_view> columns);

}  // namespace babyshark
