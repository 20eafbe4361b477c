#include <gtest/gtest.h>

#include "babyshark/solve.h"
#include "judge/extremes.h"
#include "judge/fake.h"
#include "judge/suite.h"

namespace babyshark {
namespace {

const std::int64_t all_boards = std::ssize(suite()) + 248 + std::ssize(stress_boards(1));

JudgedRun failure_of(const Report& report) {
  return report.failure.value_or(JudgedRun{board_of("000/000/009")});
}

TEST(Check, GoesAsDeepWithAHostAsWithout) {
  for (const bool has_host : {true, false}) {
    Fake fake = fake_with({});
    fake.has_host = has_host;
    const Report report = fake.check();
    EXPECT_EQ(report.verdict, Verdict::AC);
    EXPECT_EQ(report.boards, all_boards);
    EXPECT_TRUE(report.notes.empty());
    EXPECT_EQ(fake.alone < 20, has_host);
  }
}

TEST(Check, KeepsASlowProgramToTheBudgetAndSaysHowManyBoardsItMissed) {
  const std::function<Seconds(const Board&)> costs[] = {
      [](const Board&) { return 15ms; }, [](const Board&) { return 100ms; },
      [](const Board&) { return 1s; },
      [](const Board& board) { return 1ms + 12us * count_fish(board) * count_fish(board); }};
  for (const bool has_host : {true, false}) {
    for (const auto& cost : costs) {
      Fake fake = {[&](const Board& board, bool) { return printing(solve(board), cost(board)); },
                   has_host};
      const Report report = fake.check({.diagnose = false});
      EXPECT_EQ(report.verdict, Verdict::AC);
      EXPECT_LT(fake.spent, Seconds(budget_of(Stage::stressing).seconds) + 2s);
      EXPECT_EQ(report.boards + report.boards_left_out, all_boards);
      EXPECT_EQ(report.out_of_budget, std::vector{Stage::stressing});
      EXPECT_EQ(report.notes.at(0).values, std::vector{as_text(report.boards_left_out)});
    }
  }
}

TEST(Check, JudgesTheHeaviestBoardsThoughTheyUseUpTheBudget) {
  for (const int error : {0, 1}) {
    Fake fake = {[&](const Board& board, bool) {
      const bool is_full = board == heaviest_boards()[1];
      return printing(solve(board) + (is_full ? error : 0), is_full ? 1.9s : 0.1s);
    }};
    const Report report = fake.check({.diagnose = false});
    EXPECT_EQ(report.verdict, error == 0 ? Verdict::AC : Verdict::WA);
    if (error != 0) continue;
    EXPECT_EQ(report.worst_time, Seconds(1.9s));
    EXPECT_EQ(report.out_of_budget, std::vector{Stage::stressing});
  }
}

TEST(Check, TellsOfAHangOnALargeBoardBeforeItWaits) {
  Fake fake = {[](const Board& board, bool) {
    return printing(solve(board), count_fish(board) > 70 ? 99s : 1ms);
  }};
  std::optional<Board> told;
  const Report report = check(fake.subject(), {}, {},
                              {.waiting = [&](const Report& early) { told = early.board(); }});
  EXPECT_EQ(report.verdict, Verdict::TLE);
  EXPECT_EQ(report.board(), told);
}

TEST(Check, CountsTheStartOfAHostThatEachRunEnds) {
  Fake fake = {[](const Board& board, bool hosted) {
    auto run = printing(solve(board));
    run.host_start = hosted ? 20ms : 0ms;
    return run;
  }};
  fake.check();
  EXPECT_LT(fake.hosted * 20ms, Seconds(budget_of(Stage::stressing).seconds));
}

TEST(Check, TriesTheUsersBoardsWhateverIsLeftAndTheRestOnRequest) {
  const Board own = board_of("0000/0090/0000/6666");
  Fake fake = {
      [&](const Board& board, bool) { return printing(board == own ? 7 : solve(board), 300ms); }};
  EXPECT_EQ(fake.check({.own_boards = {own}, .diagnose = false}).verdict, Verdict::WA);
  std::int64_t batches = all_boards / 10 + 1;
  const Report report =
      fake.check({.diagnose = false, .wants_more = [&] { return batches-- > 0; }});
  EXPECT_EQ(report.boards_left_out, 0);
  EXPECT_TRUE(report.notes.empty());
}

TEST(Check, GoesOnForAsLongAsItIsAsked) {
  int batches = 3;
  EXPECT_EQ(fake_with({}).check({.wants_more = [&] { return batches-- > 0; }}).boards,
            all_boards + 600);
}

TEST(Check, AFailureThatOnlyTheHostShowsIsNoFailure) {
  Fake wrong = {
      [](const Board& board, bool hosted) { return printing(hosted ? -1 : solve(board)); }};
  Fake stuck = {
      [](const Board& board, bool hosted) { return printing(solve(board), hosted ? 99s : 1ms); }};
  for (Fake* fake : {&wrong, &stuck}) {
    const Report report = fake->check();
    EXPECT_EQ(report.verdict, Verdict::AC);
    EXPECT_EQ(report.boards, all_boards);
    EXPECT_FALSE(report.unstable);
  }
}

TEST(Check, AFaultyHostDoesNotBlurAWrongProgram) {
  Fake fake = {[](const Board& board, bool hosted) {
    return hosted ? printing(-1) : simulated({find_mistake("equal-blocks")}, board);
  }};
  const Report report = fake.check();
  EXPECT_FALSE(failure_of(report).run.hosted);
  EXPECT_EQ(names_in(report), std::vector<std::string>{"equal-blocks"});
}

TEST(Check, TimeIsJudgedAlone) {
  for (const Seconds heavy : {1.9s, 2.1s}) {
    Fake fake = {[&](const Board& board, bool hosted) {
      return printing(solve(board), count_fish(board) == 399 && !hosted ? heavy : 1ms);
    }};
    const Report report = fake.check({.diagnose = false});
    EXPECT_EQ(report.verdict, heavy < 2s ? Verdict::AC : Verdict::TLE);
    EXPECT_EQ(report.worst_time, heavy < 2s ? heavy : 1ms);
  }
}

TEST(Check, WaitsOutAHangOnce) {
  Fake fake = fake_with({"unreachable-hangs"});
  const Report report = fake.check({.diagnose = false});
  EXPECT_EQ(report.verdict, Verdict::TLE);
  EXPECT_FALSE(failure_of(report).had_short_limit);
  EXPECT_LT(fake.spent, 3s);
}

TEST(Check, TellsOfAHangBeforeItWaitsAndTakesThatBackIfTheRunEnds) {
  for (const Seconds taken : {1.9s, 2.1s}) {
    Fake fake = {[&](const Board& board, bool) { return printing(solve(board), taken); }};
    std::vector<std::string> told;
    const Listener listener = {.waiting =
                                   [&](const Report& early) {
                                     EXPECT_LT(fake.spent, 2.0s / 3);
                                     EXPECT_FALSE(early.is_accepted());
                                     told.emplace_back("waiting");
                                   },
                               .ended_after_all = [&] { told.emplace_back("ended"); }};
    const Report report = check(fake.subject(), {.only_board = board_of("19/00")}, {}, listener);
    EXPECT_EQ(report.verdict, taken < 2s ? Verdict::AC : Verdict::TLE);
    EXPECT_EQ(join(told, " "), taken < 2s ? "waiting ended" : "waiting");
    EXPECT_FALSE(report.awaits_limit);
  }
}

TEST(Check, TakesALongSetUpForAHangOnlyOnce) {
  int runs = 0;
  Fake fake = {[&](const Board& board, bool) {
    return printing(solve(board), ++runs % 3 == 0 ? 1.5s : 0.3s);
  }};
  int alarms = 0;
  EXPECT_EQ(check(fake.subject(), {}, {}, {.ended_after_all = [&] { ++alarms; }}).verdict,
            Verdict::AC);
  EXPECT_EQ(alarms, 1);
}

TEST(Check, ShrinksALongTripToTheLeastBoardThatHoldsIt) {
  for (const auto& [name, size] : {std::pair{"small-infinity:from-150", 16},
                                   {"small-infinity:only-99", 13},
                                   {"small-infinity:marks-50", 9}}) {
    const Report report = fake_with({name}).check();
    EXPECT_EQ(failure_of(report).board.size(), size) << name;
    EXPECT_EQ(names_in(report), std::vector<std::string>{name});
  }
}

TEST(Check, SaysWhenShrinkingRanOut) {
  Fake fake = {[](const Board& board, bool) {
    return printing(solve(board) + (count_fish(board) > 300 ? 1 : 0),
                    board.size() > 17 ? 200ms : 1ms);
  }};
  const Report report = fake.check({.diagnose = false});
  EXPECT_EQ(report.verdict, Verdict::WA);
  EXPECT_EQ(report.out_of_budget, std::vector{Stage::shrinking});
}

TEST(Check, GivesTheSameReportOnAMachineOfAnotherSpeed) {
  const auto report_at = [](const Mistakes& set, double speed) {
    Fake fake = {[&](const Board& board, bool /*hosted*/) {
      auto run = simulated(set, board);
      run.cpu *= speed;
      return run;
    }};
    const Report report = fake.check();
    const Diagnosis diagnosis = report.diagnosis.value_or(Diagnosis{});
    return std::tuple(to_slashed(failure_of(report).board), names_in(report), diagnosis.passing,
                      diagnosis.failing);
  };
  for (const char* const name : {"unreachable-hangs", "small-infinity:from-100"})
    EXPECT_EQ(report_at({find_mistake(name)}, 0.5), report_at({find_mistake(name)}, 3)) << name;
}

TEST(Check, ShowsASlowProgramTheSameBoardHoweverSlowItIs) {
  for (const double speed : {1.0, 1.5, 6.0}) {
    Fake fake = {[&](const Board& board, bool /*hosted*/) {
      return printing(solve(board), 1ms + speed * 20us * count_fish(board) * count_fish(board));
    }};
    EXPECT_EQ(count_fish(failure_of(fake.check({.diagnose = false})).board), 399) << speed;
  }
}

}  // namespace
}  // namespace babyshark
