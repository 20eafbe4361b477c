#include "gen/maze.h"

#include <string_view>

#include "core/grid.h"
#include "gen/random.h"

namespace babyshark {
namespace {

/// The moves of a corridor on 20×20 that never touches itself, found by a beam search. It runs on
/// diagonals, which pack tighter than rows: winding row by row gives only 209.
constexpr std::string_view long_corridor =
    "RRRRRDDLDLLULLDDRDDLDDRRURUURRURURUUURRDDDDLDLDLDLDLDLDLLLDDDDRRUURRURURURURURURURURU"
    "ULUURRDRRURRRRDDLLLDLLDDLDLDLDLDLDLDLDLDLDLDLDLLLDDDRRURRURURURURURURURURURURURURURUR"
    "RDDLDLDLDLDLDLDLDLDLDLDLDLDDRRURRDRRRRURRDRRUULUURUULLDLDDLLDLLUURURURURURRRUUU";

/// Every other row, joined at alternate ends.
int winding_length(int size) { return (size + 1) / 2 * size + size / 2 - 1; }

/// Where a corridor that starts at (0, 0) goes on from `at`, its `step`th cell.
Cell next_move(int size, int trip, int step, Cell at) {
  if (trip > winding_length(size)) return moves[std::string_view("ULRD").find(long_corridor[step])];
  const bool rightward = at.row % 4 == 0;
  const bool turns = at.row % 2 == 1 || at.col == (rightward ? size - 1 : 0);
  return turns ? Cell{1, 0} : Cell{0, rightward ? 1 : -1};
}

void seal_a_fish(Board& board, int wall) {
  for (const Cell cell : cells_of(board)) {
    const auto walled = [&](Cell move) {
      return !board.contains(cell + move) || board.fish(cell + move) == wall;
    };
    if (board.fish(cell) == wall && std::all_of(moves.begin(), moves.end(), walled))
      return board.set_fish(cell, 1);
  }
}

}  // namespace

int longest_trip(int size) {
  return std::max(winding_length(size),
                  size >= original_max_size ? static_cast<int>(long_corridor.size()) : 0);
}

int size_for_trip(int trip) {
  int size = min_board_size;
  while (longest_trip(size) < trip + (size < original_max_size ? 2 : 0)) ++size;
  return size;
}

Board make_maze(int size, int trip, std::uint64_t seed) {
  Random random(seed / 2);
  const int wall = random.between(3, original_max_fish);
  const int symmetry = random.below(8);
  const auto placed = [&](Cell cell) {
    if ((symmetry & 1) != 0) cell = {cell.col, cell.row};
    return Cell{(symmetry & 2) != 0 ? size - 1 - cell.row : cell.row,
                (symmetry & 4) != 0 ? size - 1 - cell.col : cell.col};
  };

  Board board(size, placed({0, 0}),
              std::vector(static_cast<std::size_t>(size) * size, static_cast<std::uint8_t>(wall)));
  Cell at = {0, 0};
  for (int step = 0; step < trip; ++step) {
    at = at + next_move(size, trip, step, at);
    board.set_fish(placed(at), step + 1 == trip ? 1 : 0);
  }
  if (seed % 2 == 1) seal_a_fish(board, wall);
  return board;
}

}  // namespace babyshark
