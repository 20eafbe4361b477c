#include "babyshark/hunt.h"

#include <gtest/gtest.h>

#include <thread>

#include "babyshark/solve.h"
#include "boards.h"
#include "core/record.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

std::vector<Cell> order_of(std::string_view text) {
  std::vector<Cell> cells;
  for (const Meal& meal : record_hunt(board_of(text)).meals) cells.push_back(meal.cell);
  return cells;
}

TEST(Hunt, TakesNearestThenTopmostThenLeftmost) {
  EXPECT_EQ(order_of("100/000/019").front(), (Cell{2, 1}));
  EXPECT_EQ(order_of("001/090/100").front(), (Cell{0, 2}));
  EXPECT_EQ(order_of("000/191/000").front(), (Cell{1, 0}));
}

TEST(Hunt, PassesEqualFishAndGoesRoundBiggerOnes) {
  EXPECT_EQ(solve(board_of("921/333/000")), 2);
  EXPECT_EQ(solve(board_of("931/030/000")), 6);
}

TEST(Hunt, GrowsAfterAsManyMealsAsItsSize) {
  std::vector<int> sizes;
  for (const Meal& meal : record_hunt(board_of("911/111/111")).meals)
    sizes.push_back(meal.shark.size);
  EXPECT_EQ(sizes, (std::vector{2, 3, 3, 3, 4, 4, 4, 4}));
}

TEST(Hunt, KnowsWhyItEnded) {
  EXPECT_EQ(record_hunt(board_of("19/00")).ending, Ending::no_fish);
  EXPECT_EQ(record_hunt(board_of("19/20")).ending, Ending::too_big);
  EXPECT_EQ(record_hunt(board_of("14/49")).ending, Ending::sealed_off);
}

TEST(Hunt, PrefersUpLeftRightDownAmongEqualRoutes) {
  EXPECT_EQ(record_hunt(board_of("10/09")).meals[0].path,
            (std::vector<Cell>{{1, 1}, {0, 1}, {0, 0}}));
  EXPECT_EQ(record_hunt(board_of("90/01")).meals[0].path,
            (std::vector<Cell>{{0, 0}, {0, 1}, {1, 1}}));
}

TEST(Hunt, PathsAreLegalAndAddUpToTheFastAnswer) {
  for (const Board& board : generated_boards(400, 3)) {
    const Record record = record_hunt(board);
    std::int64_t total = 0;
    for (int i = 0; i < record.count(); ++i) {
      const Moment before = record.after(i);
      const Meal& meal = record.meals[i];
      ASSERT_EQ(meal.path.front(), before.board.shark());
      ASSERT_EQ(meal.path.back(), meal.cell);
      ASSERT_EQ(std::ssize(meal.path), meal.distance + 1);
      ASSERT_TRUE(meal.fish > 0 && meal.fish < before.shark.size);
      for (int step = 1; step <= meal.distance; ++step) {
        ASSERT_EQ(straight_distance(meal.path[step - 1], meal.path[step]), 1);
        ASSERT_LE(before.board.fish(meal.path[step]), before.shark.size);
      }
      ASSERT_EQ(meal.time, total += meal.distance);
    }
    ASSERT_EQ(total, solve(board)) << board;
  }
}

TEST(Survey, NamesTheRuleThatSettlesIt) {
  using enum Survey::Rule;
  EXPECT_EQ(survey({board_of("19/00")}).rule, only);
  EXPECT_EQ(survey({board_of("19/10")}).rule, nearest);
  EXPECT_EQ(survey({board_of("19/01")}).rule, topmost);
  EXPECT_EQ(survey({board_of("191/010/000")}).rule, leftmost);
  EXPECT_EQ(survey({board_of("14/49")}).sealed, (std::vector<Cell>{{0, 0}}));
}

TEST(Library, IsSafeFromManyThreads) {
  const std::vector<Board> boards = generated_boards(300, 4);
  const auto total = [&] {
    std::int64_t sum = 0;
    for (const Board& board : boards)
      sum += solve(board_of(to_text(board))) + record_hunt(board).seconds();
    return sum;
  };
  std::array<std::int64_t, 4> sums = {};
  std::array<std::thread, 4> threads;
  for (int i = 0; i < 4; ++i) threads[i] = std::thread([&, i] { sums[i] = total(); });
  for (std::thread& thread : threads) thread.join();
  for (const std::int64_t sum : sums) EXPECT_EQ(sum, total());
}

}  // namespace
}  // namespace babyshark
