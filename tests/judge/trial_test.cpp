#include <gtest/gtest.h>

#include "babyshark/solve.h"
#include "judge/fake.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

using enum Trial::Pace;

TEST(Trial, RunsNoBoardTwiceUnlessAsked) {
  Fake fake = fake_with({});
  Trial trial(fake.subject(), Fake::no_progress);
  const Board board = board_of("19/00");
  trial.run(board, {});
  trial.run(board, {});
  EXPECT_EQ(std::pair(fake.hosted, fake.alone), std::pair(1, 0));
  trial.run(board, {.alone = true});
  trial.run(board, {.alone = true});
  trial.run(board, {});
  EXPECT_EQ(std::pair(fake.hosted, fake.alone), std::pair(1, 1));
  trial.run(board, {.again = true});
  EXPECT_EQ(fake.hosted, 2);
}

TEST(Trial, StopsAtTheFirstMatchWhetherSeenBeforeOrNot) {
  Fake fake = fake_with({});
  Trial trial(fake.subject(), Fake::no_progress);
  const std::vector<Board> boards = {board_of("09/00"), board_of("19/00"), board_of("09/01")};
  trial.run(boards[2], {});
  EXPECT_EQ(trial.run(boards, {}, [](const JudgedRun& seen) { return seen.expected == 1; }), 1);
}

TEST(Trial, ARunCutShortIsMadeAgainUnderTheFullLimit) {
  Fake fake = {[](const Board& board, bool) { return printing(solve(board), 500ms); }};
  Trial trial(fake.subject(), Fake::no_progress);
  const Board board = board_of("19/00");
  EXPECT_EQ(trial.run(board, {brief}).value_or(JudgedRun{board}).verdict, Verdict::TLE);
  EXPECT_TRUE(trial.run(board, {.alone = true}).value_or(JudgedRun{board, 1}).logic_is_right());
  EXPECT_FALSE(trial.host_disagreed() || trial.contradiction());
}

TEST(Trial, EachStageKeepsItsOwnAccount) {
  Fake fake = {[](const Board& board, bool) { return printing(solve(board), 300ms); }};
  Trial trial(fake.subject(), Fake::no_progress);
  trial.begin(Stage::sanitizing);
  trial.run(suite_boards(), {});
  EXPECT_EQ(fake.hosted, 4);
  EXPECT_TRUE(trial.ran_out(Stage::sanitizing));
  trial.begin(Stage::testing);
  EXPECT_FALSE(trial.exhausted());
  trial.begin(Stage::sanitizing);
  EXPECT_FALSE(trial.run(suite_boards().back(), {}));
}

TEST(Trial, TellsAnUnstableProgramFromAFaultyHost) {
  int count = 0;
  Fake fake = {[&](const Board&, bool) { return printing(++count); }};
  for (const bool hosting : {true, false}) {
    Trial trial(fake.subject(), Fake::no_progress, hosting);
    trial.run(std::vector(2, board_of("19/00")), {});
    EXPECT_EQ(trial.host_disagreed(), hosting);
    EXPECT_EQ(trial.contradiction().has_value(), !hosting);
  }
}

}  // namespace
}  // namespace babyshark
