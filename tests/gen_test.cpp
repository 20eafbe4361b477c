#include <gtest/gtest.h>

#include <set>

#include "babyshark/solve.h"
#include "boards.h"
#include "core/record.h"
#include "gen/families.h"
#include "gen/maze.h"
#include "gen/snake.h"

namespace babyshark {
namespace {

/// Of the seeds 1 to 20 at each size from `least` to 20, the percentage whose hunt has the
/// property.
int percent_with(std::string_view family, int least,
                 const std::function<bool(const Record&)>& property) {
  int count = 0;
  for (int size = least; size <= 20; ++size) {
    for (int seed = 1; seed <= 20; ++seed)
      count += property(record_hunt(find_family(family)->make(size, seed))) ? 1 : 0;
  }
  return count * 5 / (21 - least);
}

/// Whether some route enters a cell whose fish, at the start and to the shark then, has the
/// property.
bool enters(const Record& record, const std::function<bool(int, int)>& property) {
  int size = 2;
  for (const Meal& meal : record.meals) {
    if (std::any_of(meal.path.begin() + 1, meal.path.end(),
                    [&](Cell cell) { return property(record.start.board.fish(cell), size); }))
      return true;
    size = meal.shark.size;
  }
  return false;
}

TEST(Families, KeepToTheOriginalFishAtEverySize) {
  for (const Family& family : families()) {
    for (int size = 2; size <= 200; ++size)
      ASSERT_LE(biggest_fish(family.make(size, size)), original_max_fish) << family.name;
  }
}

TEST(Families, ShowWhatTheyAreNamedFor) {
  EXPECT_EQ(percent_with("dense", 2,
                         [](const Record& r) {
                           return r.seconds() + 1 >= std::ssize(r.start.board.cells());
                         }),
            100);
  EXPECT_EQ(percent_with("starving", 2, [](const Record& r) { return r.meals.empty(); }), 100);
  EXPECT_EQ(percent_with("maze", 2, [](const Record& r) { return r.count() == 1; }), 100);
  EXPECT_GE(
      percent_with("sealed", 3, [](const Record& r) { return r.ending == Ending::sealed_off; }),
      98);
  EXPECT_GE(percent_with("growth", 7, [](const Record& r) { return r.count() > 44; }), 98);
  EXPECT_GE(percent_with("ties", 4, [](const Record& r) { return survey(r.start).tied > 1; }), 75);
  EXPECT_GE(percent_with(
                "gates", 5,
                [](const Record& r) { return enters(r, [](int fish, int) { return fish > 2; }); }),
            75);
  EXPECT_GE(
      percent_with("corridors", 4, [](const Record& r) { return enters(r, std::equal_to()); }), 75);
}

TEST(Families, EdgesPutsTheSharkOnEveryEdgeAndCorner) {
  for (int size = 3; size <= 20; ++size) {
    const auto side = [&](int at) { return at == 0 ? 0 : at == size - 1 ? 2 : 1; };
    std::set<Cell> places;
    for (int seed = 1; seed <= 8; ++seed) {
      const Cell shark = find_family("edges")->make(size, seed).shark();
      places.insert({side(shark.row), side(shark.col)});
    }
    EXPECT_EQ(places.size(), 8);
    EXPECT_FALSE(places.contains({1, 1}));
  }
}

TEST(Maze, HasATripOfEveryLength) {
  EXPECT_GE(longest_trip(20), 245);
  for (int size = 2; size <= 22; ++size) {
    for (int trip = 1; trip <= longest_trip(size); ++trip)
      ASSERT_EQ(solve(make_maze(size, trip, trip)), trip) << size;
  }
}

TEST(Snake, HoldsItsTripOnBoardsThatOnlyGrow) {
  int size = min_board_size;
  for (int trip = 1; const std::optional<Board> snake = make_snake(trip); ++trip) {
    EXPECT_EQ(solve(*snake), trip);
    EXPECT_GE(snake->size(), size);
    EXPECT_LE(size = snake->size(), size_for_trip(trip));
  }
  EXPECT_EQ(size, original_max_size - 1);
}

}  // namespace
}  // namespace babyshark
