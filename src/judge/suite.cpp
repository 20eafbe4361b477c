#include "judge/suite.h"

#include <set>

#include "babyshark/read.h"
#include "babyshark/solve.h"
#include "core/grid.h"
#include "core/strings.h"
#include "gen/families.h"
#include "gen/maze.h"
#include "gen/random.h"
#include "judge/extremes.h"
#include "mistakes/rules.h"

namespace babyshark {
namespace {

/// Small boards that tell many wrong rules from the right ones. Most were found by a search.
constexpr std::string_view telling[] = {"13/91",
                                        "11/19",
                                        "12/29",
                                        "13/39",
                                        "00/09",
                                        "21/09",
                                        "113/009/010",
                                        "031/119/000",
                                        "012/101/090",
                                        "390/130/100",
                                        "139/013/000",
                                        "000/191/031",
                                        "139/200/010",
                                        "009/003/131",
                                        "201/021/931",
                                        "031/213/911",
                                        "190/302/101",
                                        "201/233/901",
                                        "0931/0003/0010/0100",
                                        "0090/0000/0000/0000",
                                        "1300/4290/0000/1100",
                                        "0191/1004/0004/0100",
                                        "1231/2003/1300/0009",
                                        "0049/0003/0010/0000",
                                        "0001/0900/0000/0011",
                                        "1000/0090/1000/0010",
                                        "2121/1212/3192/3333"};

/// Ties around walls, where a tie-break that is nearly right goes wrong. Found by a search.
constexpr std::string_view tied[] = {
    "392/101/000",
    "101/610/092",
    "100/101/490",
    "1000/0300/0101/1690",
    "3101/0004/0190/0111",
    "20004/00490/00400/10140/00000",
    "40000/20490/00400/10140/40000",
    "00000/40020/14941/00000/00000",
    "02004/00494/00400/14140/40000",
    "00000/00000/04002/14941/00000",
    "00000/40002/14941/00000/00004",
};

struct Batch {
  std::string_view family;
  std::vector<int> sizes;
};

std::string two_digits(int number) { return (number < 10 ? "0" : "") + std::to_string(number); }

std::vector<Case> make_suite() {
  std::vector<Case> cases;
  const auto add = [&](std::string_view kind, Board board) {
    const std::string stem = std::string(kind) + "-" + two_digits(board.size());
    const auto earlier = std::count_if(cases.begin(), cases.end(),
                                       [&](const Case& c) { return c.name.starts_with(stem); });
    cases.push_back({stem + static_cast<char>('a' + earlier), std::move(board)});
    cases.back().heavy = cases.back().board.size() == original_max_size &&
                         is_any_of(kind, {"dense", "growth", "mixed", "open-water"});
  };
  for (const std::string_view text : telling) add("small", std::get<Board>(read_board(text)));
  for (const std::string_view text : tied) add("tied", std::get<Board>(read_board(text)));

  const Batch batches[] = {
      {"edges", {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20}},
      {"ties", {5, 6, 7, 9, 11, 12, 14, 17, 19, 20, 20, 20}},
      {"sealed", {5, 7, 10, 20}},
      {"gates", {5, 6, 8, 13, 20}},
      {"corridors", {5, 8, 12, 19}},
      {"detours", {6, 7, 9, 11, 15, 20, 20}},
      {"mixed", {5, 6, 6, 8, 10, 13, 18, 20}},
      {"dense", {5, 6, 7, 9, 12, 16, 20}},
      {"growth", {7, 7, 8, 10, 20}},
      {"open-water", {11, 16, 20, 20, 20}},
      {"starving", {6, 13, 20}},
  };
  for (const auto& [family, sizes] : batches) {
    for (std::size_t i = 0; i < sizes.size(); ++i)
      add(family, find_family(family)->make(sizes[i], i + 1));
  }

  // The widest rings of the search, with the food far out on them.
  for (const auto& [shark, reach] : {std::pair{Cell{9, 9}, 8}, {{10, 9}, 7}, {{9, 10}, 6}}) {
    Board board(original_max_size, shark);
    for (const Cell way : {Cell{-1, -1}, {-1, 1}, {1, -1}, {1, 1}})
      board.set_fish(shark + Cell{way.row * reach, way.col * (reach - way.row)}, 1);
    add("wide", std::move(board));
  }

  // Trips as long as the numbers that people take for infinity, and longer ones past a sealed fish.
  const int longest = longest_trip(original_max_size);
  int seed = 0;
  for (const int trip : {40, 50, 99, 100, 128, 200})
    add("maze", make_maze(size_for_trip(trip), trip, seed += 2));
  for (const int trip : {51, 101, longest - 2, longest - 1, longest})
    add("maze", make_maze(size_for_trip(trip), trip, (seed += 2) + 1));

  for (Case& extreme : extreme_cases()) {
    add(extreme.name, std::move(extreme.board));
    cases.back().heavy = extreme.heavy;
  }

  std::stable_sort(cases.begin(), cases.end(),
                   [](const Case& a, const Case& b) { return a.board.size() < b.board.size(); });
  return cases;
}

Board make_walled_tie(Random& random) {
  const int size = random.pick(std::array{3, 4, 4, 4, 5, 5, 5, 6, 6, 7});
  const int walls = random.between(8, 35);
  const int food = random.between(60, 200) / size;
  Board board(size, {random.below(size), random.below(size)});
  for (const Cell cell : cells_of(board)) {
    if (random.percent(walls)) {
      board.set_fish(cell, random.between(3, original_max_fish));
    } else if (random.percent(food)) {
      board.set_fish(cell, random.percent(80) ? 1 : 2);
    }
  }
  return board;
}

/// A few fish, so that each search spreads wide and the hunt is still short.
Board make_wide_sea(Random& random) {
  const int size = random.between(15, original_max_size);
  const auto anywhere = [&] { return Cell{random.below(size), random.below(size)}; };
  Board board(size, anywhere());
  for (int walls = random.below(size * size / 4); walls > 0; --walls)
    board.set_fish(anywhere(), original_max_fish);
  for (int fish = random.between(2, 5); fish > 0; --fish) board.set_fish(anywhere(), 1);
  return board;
}

std::vector<Board> by_size(std::vector<Board> boards) {
  std::stable_sort(boards.begin(), boards.end(),
                   [](const Board& a, const Board& b) { return a.size() < b.size(); });
  return boards;
}

/// Of every size and family. The six longest hunts are left out: they would take a tenth of a usual
/// check, and the suite has six such hunts, made to be harder (full, long and ring in extremes.h).
std::vector<Board> varied_boards(int count, std::uint64_t seed) {
  constexpr int left_out = 6;
  std::vector<Board> boards = generated_boards(count + left_out, seed);
  const auto is_less_work = [](const Board& a, const Board& b) {
    return solve(a) * a.cells().size() < solve(b) * b.cells().size();
  };
  for (int i = 0; i < left_out; ++i)
    boards.erase(std::max_element(boards.begin(), boards.end(), is_less_work));
  return boards;
}

}  // namespace

const std::vector<Case>& suite() {
  static const std::vector<Case> cases = make_suite();
  return cases;
}

const std::vector<Board>& suite_boards() {
  static const std::vector<Board> boards = [] {
    std::vector<Board> list;
    for (const Case& test : suite()) list.push_back(test.board);
    return list;
  }();
  return boards;
}

std::vector<Board> generated_boards(int count, std::uint64_t seed, int max_size) {
  Random random(seed);
  std::vector<Board> boards;
  while (std::ssize(boards) < count) {
    const Family family = random.percent(25) ? families().front() : random.pick(families());
    const int size = random.percent(65) ? random.between(3, 8)
                                        : random.between(min_board_size, original_max_size);
    boards.push_back(family.make(std::min(size, max_size), random.next()));
  }
  return by_size(std::move(boards));
}

std::vector<Board> walled_ties(int count, std::uint64_t seed) {
  Random random(~seed);
  std::vector<Board> boards;
  for (std::set<std::string> made; std::ssize(boards) < count;) {
    const Board board = make_walled_tie(random);
    if (predict({}, board).had_tie && made.insert(to_slashed(board)).second)
      boards.push_back(board);
  }
  return by_size(std::move(boards));
}

std::vector<Board> stress_boards(std::uint64_t seed) {
  std::vector<Board> boards = walled_ties(2200, seed);
  for (Board& board : varied_boards(300, seed)) boards.push_back(std::move(board));
  Random random(seed);
  for (int i = 0; i < 100; ++i) boards.push_back(make_wide_sea(random));
  for (const auto& more : {far_ties(seed), ring_with_each_fish()})
    boards.insert(boards.end(), more.begin(), more.end());
  return boards;
}

std::vector<Board> every_trip(std::uint64_t seed, bool both) {
  Random random(seed);
  std::vector<Board> boards;
  for (int trip = 2; trip <= longest_trip(original_max_size); ++trip) {
    const std::uint64_t turn = random.next();
    boards.push_back(make_maze(size_for_trip(trip), trip, turn));
    if (both) boards.push_back(make_maze(size_for_trip(trip), trip, turn ^ 1));
  }
  return boards;
}

const std::vector<Board>& diagnosis_boards() {
  static const std::vector<Board> boards = [] {
    constexpr std::uint64_t seed = 0x5EED;
    std::vector<Board> all = generated_boards(2000, seed, 9);
    for (const auto& more :
         {walled_ties(500, seed), every_trip(seed, true), generated_boards(60, seed + 1)})
      all.insert(all.end(), more.begin(), more.end());
    return all;
  }();
  return boards;
}

}  // namespace babyshark
