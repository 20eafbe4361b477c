// The boards that the benchmarks run on.
#pragma once

#include <vector>

#include "core/grid.h"
#include "gen/random.h"

namespace babyshark {

/// `fill` percent of the cells hold fish: half of size 1, and the rest uniform from 1 to 6.
inline std::vector<Board> random_boards(int count, int size, int fill) {
  Random random(size * 1000 + fill);
  std::vector<Board> boards;
  while (static_cast<int>(boards.size()) < count) {
    Board& board = boards.emplace_back(size, Cell{random.below(size), random.below(size)});
    for (const Cell cell : cells_of(board)) {
      if (random.percent(fill)) board.set_fish(cell, random.percent(50) ? 1 : random.between(1, 6));
    }
  }
  return boards;
}

/// One corridor that winds over the whole board, with a fish at its far end.
inline Board serpentine(int size) {
  Board board(size, {0, 0});
  for (const Cell cell : cells_of(board)) {
    const int gap = cell.row % 4 == 1 ? size - 1 : 0;
    if (cell.row % 2 == 1 && cell.col != gap) board.set_fish(cell, 6);
  }
  board.set_fish({size - 1, size % 4 < 2 ? 0 : size - 1}, 1);
  return board;
}

}  // namespace babyshark
