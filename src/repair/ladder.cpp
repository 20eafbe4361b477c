#include "repair/ladder.h"

#include <algorithm>
#include <string_view>

#include "gen/random.h"

namespace babyshark::repair {
namespace {

struct Rung {
  int boards;
  int least_size, most_size;
  std::string_view fish;  // Each is put on a cell of its own, while there is room.
};

constexpr Rung rungs[] = {
    {1, 3, 3, ""},
    {2, 2, 3, "23"},
    {6, 2, 5, "1"},
    {7, 3, 4, "12333"},
    {5, 3, 4, "11"},
    {6, 3, 4, "1112"},
    {7, 3, 4, "1122334"},
    {6, 4, 4, "11113333"},
    {6, 4, 5, "11112222333"},
    {4, 5, 6, "11111222233334455566"},
};

Board random_board(const Rung& rung, Random& random) {
  const int size = random.between(rung.least_size, rung.most_size);
  std::vector<Cell> cells(static_cast<std::size_t>(size) * size);
  for (int i = 0; i < size * size; ++i) cells[i] = {i / size, i % size};
  random.shuffle(cells);
  Board board(size, cells[0]);
  for (std::size_t i = 0; i < std::min(rung.fish.size(), cells.size() - 1); ++i)
    board.set_fish(cells[i + 1], rung.fish[i] - '0');
  return board;
}

}  // namespace

const std::vector<Board>& ladder() {
  static const std::vector<Board> boards = [] {
    std::vector<Board> made;
    Random random(1);
    for (const Rung& rung : rungs) {
      for (int i = 0; i < rung.boards; ++i) made.push_back(random_board(rung, random));
    }
    return made;
  }();
  return boards;
}

std::vector<Board> open_boards() {
  constexpr int last = 10;
  std::vector<Board> boards;
  for (const Cell shark : {Cell{0, 0}, Cell{last, last}, Cell{0, last}, Cell{last, 0}})
    boards.emplace_back(last + 1, shark).set_fish({last - shark.row, last - shark.col}, 1);
  return boards;
}

}  // namespace babyshark::repair
