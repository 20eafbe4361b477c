#pragma once

#include <ostream>

#include "babyshark/read.h"
#include "core/grid.h"

namespace babyshark {

inline Board board_of(std::string_view text) { return std::get<Board>(read_board(text)); }

inline std::ostream& operator<<(std::ostream& out, const Board& board) {
  return out << to_slashed(board);
}

}  // namespace babyshark
