#include "judge/extremes.h"

#include "babyshark/read.h"
#include "babyshark/solve.h"
#include "core/grid.h"
#include "core/record.h"
#include "gen/maze.h"
#include "gen/random.h"
#include "mistakes/rules.h"

namespace babyshark {
namespace {

constexpr int edge = original_max_size - 1;  // The last row, and the last column.

/// Found by simulated annealing. In open water, no more than 38 cells are at one distance.
constexpr std::string_view widest_ring =
    "06661016660010006666/00610101606101606666/00160600101606101666/01000000610000010106/"
    "60166060161606160016/61016061016000660001/16060006100060000616/00000600616600660001/"
    "16060060660006100010/01016060090000610160/60101016066600601010/00010160006160066601/"
    "60101600061060000000/01006000610060606061/10000006100000661010/61066606010060610100/"
    "60101606101000001666/60010000010160010600/00061000106010100000/06600161066061000066";

Board board_with(Cell shark, std::initializer_list<Cell> food,
                 std::initializer_list<Cell> walls = {}) {
  Board board(original_max_size, shark);
  for (const Cell cell : food) board.set_fish(cell, 1);
  for (const Cell cell : walls) board.set_fish(cell, original_max_fish);
  return board;
}

/// In one of four ways.
Board mirrored(const Board& board, int way) {
  const auto moved = [&](Cell cell) {
    if ((way & 1) != 0) cell.row = edge - cell.row;
    if ((way & 2) != 0) cell.col = edge - cell.col;
    return cell;
  };
  Board result(original_max_size, moved(board.shark()));
  for (const Cell cell : cells_of(board)) result.set_fish(moved(cell), board.fish(cell));
  return result;
}

Board full_board() {
  Board board(original_max_size, {9, 9});
  for (const Cell cell : cells_of(board)) board.set_fish(cell, 1);
  return board;
}

/// (10,19) and (11,0) are equally far. With `left_goes_up`, the way to the left one starts upward
/// and the other downward, and otherwise the reverse. So any search meets each of them first once.
Board tie_across_the_edge(bool left_goes_up) {
  const Cell shark = {10, left_goes_up ? 9 : 10};
  const int up = left_goes_up ? -1 : 1;
  Board board = board_with(shark, {{10, edge}, {11, 0}},
                           {shark + Cell{0, -1}, shark + Cell{0, 1}, shark + Cell{-1, -up},
                            shark + Cell{1, up}, shark + Cell{2, up}});
  board.set_fish({0, 0}, 2);  // Where the second meal was then changes the answer.
  return board;
}

/// A maze that opens into a patch of walls and fish, where a search that eats the first fish it
/// meets goes wrong. With `last_met`, one that eats the last does. Empty if the maze leaves too
/// little room.
std::optional<Board> make_far_tie(int trip, bool last_met, Random& random) {
  Board maze = make_maze(original_max_size, trip, random.next() << 1);
  const std::vector<Cell> path = record_hunt(maze).meals[0].path;
  maze.set_fish(path.back(), 0);
  std::vector<Cell> patch;
  for (const Cell cell : cells_of(maze)) {
    const auto touches = [&](Cell other) { return straight_distance(cell, other) <= 1; };
    if (cell != path.back() && std::none_of(path.begin(), path.end() - 1, touches))
      patch.push_back(cell);
  }
  const Rules careless = {.tie = last_met ? Rules::Tie::last_met : Rules::Tie::first_met};
  const auto is_telling = [&](const Board& board) {
    return survey({board}).tied > 1 && predict(careless, board).outcome.seconds != solve(board);
  };
  for (int tries = 0; tries < 200 && !patch.empty(); ++tries) {
    Board board = maze;
    for (const Cell cell : patch) {
      if (random.percent(85)) board.set_fish(cell, 0);
    }
    for (int fish = 0; fish < 8; ++fish) board.set_fish(random.pick(patch), 1);
    if (!is_telling(board)) continue;
    // Each fish costs a program a search of the whole maze, so none stays that is not needed.
    for (const Survey::Food& fish : survey({board}).food) {
      board.set_fish(fish.cell, 0);
      if (!is_telling(board)) board.set_fish(fish.cell, 1);
    }
    return board;
  }
  return std::nullopt;
}

/// The food for each size of the shark is at the other end of the longest corridor. At last it eats
/// the walls.
Board longest_hunt() {
  Board board = make_maze(original_max_size, longest_trip(original_max_size), 0);
  const std::vector<Cell> path = record_hunt(board).meals[0].path;
  for (const Cell cell : cells_of(board)) board.set_fish(cell, original_max_fish);
  for (const Cell cell : path) board.set_fish(cell, 0);
  board.set_shark(path[path.size() / 2 + 4]);
  const std::string_view one_end = "55555533331", other_end = "444442221";
  for (std::size_t i = 0; i < one_end.size(); ++i) board.set_fish(path[i], one_end[i] - '0');
  for (std::size_t i = 0; i < other_end.size(); ++i)
    board.set_fish(path[path.size() - 1 - i], other_end[i] - '0');
  return board;
}

}  // namespace

std::array<Board, 2> heaviest_boards() {
  return {board_with({0, 0}, {{edge, edge}}), full_board()};
}

std::vector<Case> extreme_cases() {
  std::vector<Case> cases = {{"full", heaviest_boards()[1], true},
                             {"last", heaviest_boards()[0], true},
                             {"wrap", board_with({0, 9}, {{0, edge}, {1, 0}})},
                             {"wrap", tie_across_the_edge(true)},
                             {"wrap", tie_across_the_edge(false)},
                             {"ends", board_with({10, 10}, {{edge, edge}, {0, 1}, {0, 0}})},
                             {"long", longest_hunt()}};
  cases[2].board.set_fish({edge, edge}, 2);
  const Board ring = std::get<Board>(read_board(widest_ring));
  for (int way = 0; way < 4; ++way) cases.push_back({"ring", mirrored(ring, way)});
  Random random(1);
  for (const bool last_met : {false, true}) {
    if (const std::optional<Board> board = make_far_tie(130, last_met, random))
      cases.push_back({"far", *board});
  }
  return cases;
}

std::vector<Board> ring_with_each_fish() {
  Board ring = std::get<Board>(read_board(widest_ring));
  const std::vector<Survey::Food> food = survey({ring}).food;
  for (const Survey::Food& fish : food) ring.set_fish(fish.cell, 0);
  std::vector<Board> boards;
  for (const Survey::Food& fish : food) boards.emplace_back(ring).set_fish(fish.cell, 1);
  return boards;
}

std::vector<Board> far_ties(std::uint64_t seed) {
  Random random(seed);
  std::vector<Board> boards;
  for (int trip = 128; trip <= 233; trip += trip < 200 ? 6 : 1) {
    if (std::optional<Board> board = make_far_tie(trip, boards.size() % 2 == 0, random))
      boards.push_back(std::move(*board));
  }
  return boards;
}

}  // namespace babyshark
