#include "judge/suite.h"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "babyshark/solve.h"
#include "boards.h"
#include "core/read/strict.h"
#include "judge/fit.h"
#include "judge/smallest_board.h"
#include "mistakes/mistakes.h"

namespace babyshark {
namespace {

int catches(const Mistake& mistake, const std::vector<Board>& boards) {
  const Rules rules = rules_with({&mistake});
  int count = 0;
  for (auto board = boards.begin(); board != boards.end() && count < 3; ++board)
    count += predict(rules, *board).outcome != Outcome{.seconds = solve(*board)} ? 1 : 0;
  return count;
}

TEST(Rules, AreRightWhenLeftAlone) {
  for (const Board& board : generated_boards(1000, 5)) {
    const Attempt same = attempt({}, board);
    const Record right = record_hunt(board);
    ASSERT_EQ(same.outcome, Outcome{.seconds = solve(board)}) << board;
    ASSERT_EQ(meals_in_common(same.record, right), right.count());
    ASSERT_EQ(same.record.ending, right.ending);
  }
}

TEST(Suite, IsDistinctBoardsWithinTheOriginalLimits) {
  std::set<std::string> names;
  std::set<std::string> boards;
  std::set<int> sizes;
  for (const auto& [name, board, heavy] : suite()) {
    EXPECT_TRUE(names.insert(name).second) << name;
    EXPECT_TRUE(boards.insert(to_slashed(board)).second) << name;
    EXPECT_FALSE(check_original_limits(board, 1)) << name;
    sizes.insert(board.size());
  }
  EXPECT_EQ(sizes.size(), 19);
}

TEST(Suite, CatchesEveryFormOfEveryMistakeThreeTimes) {
  const std::vector<Board>& boards = suite_boards();
  const std::vector<Board> trips = every_trip(1, false);  // For those that lose one length alone.
  std::vector<Board> mazes;
  for (const Case& test : suite()) {
    if (test.name.starts_with("maze")) mazes.push_back(test.board);
  }
  for (const Mistake& mistake : all_forms()) {
    const int infinity = rules_with({&mistake}).infinity;
    if (mistake.symptom() != nullptr) continue;
    if (rules_with({&mistake}).loses == Rules::Loses::exact) {
      EXPECT_EQ(catches(mistake, {trips[infinity - 2]}), 1) << mistake.name();
    } else {
      EXPECT_GE(catches(mistake, infinity > 0 ? mazes : boards), infinity > 245 ? 1 : 3)
          << mistake.name();
    }
  }
}

TEST(Suite, HasBoardsThatSlowSearchesCannotFinish) {
  const std::vector<Board>& boards = suite_boards();
  EXPECT_GE(std::count_if(boards.begin(), boards.end(),
                          [](const Board& b) { return b.size() == 20 && count_fish(b) < 5; }),
            3);
  EXPECT_GE(std::count_if(boards.begin(), boards.end(),
                          [](const Board& b) { return record_hunt(b).count() > 330; }),
            3);
}

TEST(StressBoards, AreRichInTiesAroundWalls) {
  const std::vector<Board> boards = stress_boards(1);
  const Rules rules = rules_with({find_mistake("tie-by-straight-line")});
  EXPECT_GT(std::count_if(boards.begin(), boards.end(),
                          [&](const Board& board) {
                            return predict(rules, board).outcome.seconds != solve(board);
                          }),
            40);
}

TEST(Mistakes, HaveNamesThatLeadBackToThem) {
  ASSERT_FALSE(all_forms().empty());
  for (const Mistake& mistake : all_forms())
    EXPECT_EQ(find_mistake(mistake.name()), &mistake) << mistake.name();
  EXPECT_EQ(find_mistake("equal"), nullptr);
}

TEST(Mistakes, EachHasASmallBoardThatShowsIt) {
  for (const Mistake* mistake : mistakes()) {
    if (mistake->symptom() != nullptr) continue;
    const Board board = smallest_board(*mistake).value_or(Board(2, {}));
    EXPECT_EQ(catches(*mistake, {board}), 1) << mistake->id;
    EXPECT_LE(board.size(), mistake->id == "small-infinity"    ? 13
                            : mistake->id == "eats-own-marker" ? 7
                                                               : 4)
        << mistake->id;
  }
}

TEST(MistakeFitter, FindsTheSmallestSetThatFits) {
  const Mistakes truth = {find_mistake("equal-blocks"), find_mistake("small-infinity:from-2N"),
                          find_mistake("counter-not-reset")};
  std::vector<JudgedRun> runs;
  for (const Board& board : suite_boards())
    runs.push_back({.board = board,
                    .expected = solve(board),
                    .outcome = predict(rules_with(truth), board).outcome});
  std::vector<const JudgedRun*> pointers(runs.size());
  std::iota(pointers.begin(), pointers.end(), runs.data());
  MistakeFitter evidence(pointers, false);
  EXPECT_TRUE(evidence.fitting_sets(2).empty());
  const std::vector<Mistakes> sets = evidence.fitting_sets(3);
  EXPECT_EQ(std::count(sets.begin(), sets.end(), truth), 1);
}

}  // namespace
}  // namespace babyshark
