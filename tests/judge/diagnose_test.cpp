#include <gtest/gtest.h>

#include <cmath>

#include "babyshark/solve.h"
#include "judge/fake.h"

namespace babyshark {
namespace {

using Names = std::vector<std::string>;

TEST(Diagnose, NamesOneMistakeOrSeveral) {
  for (const char* const name :
       {"tie-by-straight-line", "unreachable-hangs", "crash-when-nothing-left:sealed"})
    EXPECT_EQ(names_in(fake_with({name}).check()), Names{name});
  EXPECT_EQ(names_in(fake_with({"counter-not-reset", "tie-left-before-top"}).check()),
            (Names{"tie-left-before-top", "counter-not-reset"}));
}

TEST(Diagnose, NamesNothingThatOneBoardRefutes) {
  Fake fake = {[](const Board& board, bool) {
    return board.size() == 13 ? printing(-5) : simulated({find_mistake("equal-is-food")}, board);
  }};
  const Report report = fake.check();
  EXPECT_EQ(names_in(report), Names{});
  EXPECT_TRUE(report.out_of_budget.empty());
}

TEST(Diagnose, AProgramThatIsSlowToStartKeepsItsName) {
  Fake fake = {[](const Board& board, bool) {
                 auto run = simulated({find_mistake("equal-is-food")}, board);
                 run.idle = 500ms;
                 return run;
               },
               false};
  EXPECT_EQ(names_in(fake.check()), Names{"equal-is-food"});
}

TEST(Diagnose, OneRunThatABusyMachineSlowsCostsNoName) {
  int runs = 0;
  Fake fake = {[&](const Board& board, bool) {
    auto run = simulated({find_mistake("equal-is-food")}, board);
    if (board.size() == 5 && ++runs == 3) run.cpu = 100ms;
    return run;
  }};
  EXPECT_EQ(names_in(fake.check()), Names{"equal-is-food"});
  EXPECT_GT(runs, 3);
}

TEST(Diagnose, AHostThatGoesWrongOnlyLaterCostsNoName) {
  Fake fake = {[](const Board& board, bool hosted) {
    return hosted && board.size() == 5 ? printing(-1)
                                       : simulated({find_mistake("equal-is-food")}, board);
  }};
  EXPECT_EQ(names_in(fake.check()), Names{"equal-is-food"});
}

TEST(Diagnose, RunningOutIsNotTheSameAsFindingNothing) {
  Fake fake = {[](const Board& board, bool) {
    auto run = simulated({find_mistake("equal-is-food")}, board);
    if (board.size() > 3) run.idle = 900ms;
    return run;
  }};
  const Report report = fake.check();
  EXPECT_EQ(names_in(report), Names{});
  EXPECT_EQ(report.out_of_budget, std::vector{Stage::diagnosing});
}

Names names_for_cost(const std::function<double(const Board&)>& microseconds) {
  Fake fake = {[&](const Board& board, bool) {
    return printing(solve(board), 1ms + microseconds(board) * 1us);
  }};
  const Report report = fake.check();
  EXPECT_EQ(report.verdict, Verdict::TLE);
  return names_in(report);
}

TEST(Slowness, IsNamedByHowTimeGrows) {
  const auto per_fish = [](const Board& board) {
    return 0.2 * record_hunt(board).count() * count_fish(board) * board.size() * board.size();
  };
  const auto revisiting = [](const Board& board) {
    return biggest_fish(board) > 2 || count_fish(board) > 4 ? 0 : 0.01 * std::pow(4, board.size());
  };
  const auto only_the_largest = [](const Board& board) { return board.size() == 20 ? 1e9 : 0; };
  EXPECT_EQ(names_for_cost(per_fish), Names{"search-per-fish"});
  EXPECT_EQ(names_for_cost(revisiting), Names{"search-revisits-cells"});
  EXPECT_EQ(names_for_cost(only_the_largest), Names{});
}

}  // namespace
}  // namespace babyshark
