#include "judge/shrink.h"

#include <numeric>
#include <tuple>

#include "core/grid.h"
#include "core/record.h"
#include "gen/snake.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

/// Without `count` rows from `from.row` on, and as many columns from `from.col` on. A shark that
/// stood there moves to the nearest cell that is left.
Board without_lines(const Board& board, Cell from, int count) {
  const int size = board.size() - count;
  const auto old = [&](int at, int gap) { return at < gap ? at : at + count; };
  const auto moved = [&](int at, int gap) {
    return std::min(at < gap ? at : std::max(gap, at - count), size - 1);
  };
  Board smaller(size, {moved(board.shark().row, from.row), moved(board.shark().col, from.col)});
  for (const Cell cell : cells_of(smaller))
    smaller.set_fish(cell, board.fish({old(cell.row, from.row), old(cell.col, from.col)}));
  return smaller;
}

/// The deepest cuts first, and the edges before the middle.
std::vector<Board> crops(const Board& board) {
  std::vector<Board> boards;
  const int size = board.size();
  for (int count = size / 2; count > 0 && size > min_board_size; count /= 2) {
    for (const int row : {0, size - count}) {
      for (const int col : {0, size - count})
        boards.push_back(without_lines(board, {row, col}, count));
    }
  }
  for (const Cell cell : cells_of(board)) {
    const bool worth_trying = size <= 6 || cell.row == cell.col || cell.row + cell.col == size - 1;
    if (size > min_board_size && worth_trying) boards.push_back(without_lines(board, cell, 1));
  }
  return boards;
}

std::vector<Cell> fish_cells(const Board& board) {
  std::vector<Cell> cells;
  for (const Cell cell : cells_of(board)) {
    if (board.fish(cell) > 0) cells.push_back(cell);
  }
  return cells;
}

/// Each without another run of `count` fish.
std::vector<Board> removals(const Board& board, std::size_t count) {
  const std::vector<Cell> fish = fish_cells(board);
  std::vector<Board> boards;
  for (std::size_t i = 0; i < fish.size(); ++i) {
    if (i % count == 0) boards.push_back(board);
    boards.back().set_fish(fish[i], 0);
  }
  return boards;
}

/// Smaller fish: all above a size at once, and then each alone.
std::vector<Board> lessenings(const Board& board) {
  std::vector<Board> boards;
  const std::vector<Cell> fish = fish_cells(board);
  for (int cap = 1; cap < biggest_fish(board); ++cap) {
    Board& capped = boards.emplace_back(board);
    for (const Cell cell : fish) capped.set_fish(cell, std::min(board.fish(cell), cap));
  }
  for (const Cell cell : fish) {
    for (int size = 1; size < board.fish(cell); ++size)
      boards.emplace_back(board).set_fish(cell, size);
  }
  return boards;
}

/// A winding route cannot be cropped, so each length of trip is tried on the least board for it.
std::vector<Board> snakes_within(const Board& board) {
  int longest = 0;
  for (const Meal& meal : record_hunt(board).meals) longest = std::max(longest, meal.distance);
  std::vector<Board> boards;
  for (int trip = 2; trip <= longest && longest >= 2 * board.size(); ++trip) {
    const std::optional<Board> snake = make_snake(trip);
    if (snake && snake->size() < board.size()) boards.push_back(*snake);
  }
  return boards;
}

/// Takes one failing candidate after another, going on from the same place in the new list.
template <class Candidates>
void descend(Board& board, const FirstFailing& first_failing, bool from_the_top,
             const Candidates& candidates) {
  for (std::size_t at = 0;;) {
    const std::vector<Board> boards = candidates();
    at = from_the_top ? 0 : std::min(at, boards.size());
    const std::optional<std::size_t> found = first_failing(std::span(boards).subspan(at));
    if (!found) return;
    board = boards[at += *found];
  }
}

Board reduce(Board board, const FirstFailing& first_failing) {
  for (std::optional<Board> before; board != before;) {
    before = board;
    descend(board, first_failing, true, [&] { return crops(board); });
    for (int count = (count_fish(board) + 1) / 2; count > 0; count /= 2) {
      descend(board, first_failing, false, [&] { return removals(board, count); });
    }
    descend(board, first_failing, false, [&] { return lessenings(board); });
  }
  return board;
}

}  // namespace

bool is_simpler(const Board& a, const Board& b) {
  const auto weight = [](const Board& board) {
    return std::tuple(board.size(), count_fish(board),
                      std::accumulate(board.cells().begin(), board.cells().end(), 0));
  };
  return weight(a) < weight(b);
}

Board shrink(Board board, const FirstFailing& first_failing, int fresh) {
  const std::vector<Board> snakes = snakes_within(board);
  if (const std::optional<std::size_t> found = first_failing(snakes)) board = snakes[*found];
  board = reduce(std::move(board), first_failing);
  for (int size = min_board_size; size <= std::min(board.size(), 5) && fresh > 0; ++size) {
    std::vector<Board> others =
        generated_boards(size == min_board_size ? fresh / 8 : fresh, size, size);
    std::erase_if(others, [&](const Board& other) {
      return other.size() != size || !is_simpler(other, board);
    });
    std::stable_sort(others.begin(), others.end(), is_simpler);
    if (const std::optional<std::size_t> found = first_failing(others))
      return reduce(others[*found], first_failing);
  }
  return board;
}

}  // namespace babyshark
