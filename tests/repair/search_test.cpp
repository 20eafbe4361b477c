#include "repair/search.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace babyshark::repair {
namespace {

using enum Cause::Kind;

constexpr int board_count = 40;

/// A program whose results are a function of the board and of which edits, by line, are on.
struct Fake {
  using Passes = std::function<bool(int board, const std::set<int>& on)>;

  /// The lines of the edits that are found.
  std::vector<int> search(const Passes& passes, int budget = 3000) {
    Edits pointers;
    for (const Edit& edit : edits) pointers.push_back(&edit);
    const auto run = [&](std::span<const Attempt> attempts) {
      std::vector<Result> results;
      for (const auto& [chosen, board] : attempts) {
        std::set<int> on;
        for (const Edit* const edit : chosen) on.insert(edit->line);
        results.push_back(passes(board, on) ? Result::right : Result::wrong);
        ++runs;
      }
      return results;
    };
    found = repair::search({pointers, std::vector(board_count, 1), budget, run,
                            [](const Edit& a, const Edit& b) { return &a == &b; }});
    std::vector<int> lines;
    for (const Edit* const edit : found.passing_all.empty() ? found.convincing : found.passing_all)
      lines.push_back(edit->line);
    std::sort(lines.begin(), lines.end());
    return lines;
  }

  std::vector<Edit> edits;
  Found found;
  int runs = 0;
};

Fake with_edits(int count, Cause::Kind kind = wrong_comparison) {
  Fake fake;
  for (int line = 1; line <= count; ++line) fake.edits.push_back({kind, Odds::likely, {}, line});
  return fake;
}

TEST(RepairSearch, FindsSeveralFaults) {
  Fake fake = with_edits(200);
  const auto passes = [](int board, const std::set<int>& on) {
    return (board % 2 != 0 || on.contains(60)) && (board % 3 != 0 || on.contains(7)) &&
           (board % 5 != 0 || on.contains(90));
  };
  EXPECT_EQ(fake.search(passes), (std::vector{7, 60, 90}));
  EXPECT_EQ(fake.found.passing_all.size(), 3U);
}

TEST(RepairSearch, KeepsAnEditThatMendsHalfAndBreaksNone) {
  Fake fake = with_edits(20);
  EXPECT_EQ(fake.search([](int board, const auto& on) {
    return board >= 30 || (board < 16 && on.contains(3));
  }),
            std::vector{3});
  EXPECT_TRUE(fake.found.passing_all.empty());
}

TEST(RepairSearch, KeepsNoHack) {
  const Fake::Passes mends_few = [](int board, const auto& on) {
    return board >= 30 || (board < 9 && on.contains(3));
  };
  const Fake::Passes breaks_one = [](int board, const auto& on) {
    return on.contains(3) ? board != 39 : board >= 30;
  };
  const Fake::Passes mends_most = [](int board, const auto& on) {
    return board >= 30 || (board < 25 && on.contains(3));
  };
  EXPECT_EQ(with_edits(20).search(mends_few), std::vector<int>());
  EXPECT_EQ(with_edits(20, needless_statement).search(mends_most), std::vector<int>());
  Fake fake = with_edits(20);
  EXPECT_EQ(fake.search(breaks_one), std::vector<int>());
  EXPECT_EQ(fake.found.promising, Edits{&fake.edits[2]});
}

TEST(RepairSearch, DropsAnEditThatLaterOnesMakeNeedless) {
  Fake fake = with_edits(20);
  fake.edits[0].odds = Odds::evident;
  EXPECT_EQ(fake.search([](int board, const auto& on) {
    return on.contains(9) || (board < 5 && on.contains(1));
  }),
            std::vector{9});
}

TEST(RepairSearch, KeepsToItsBudget) {
  Fake fake = with_edits(5000);
  EXPECT_EQ(fake.search([](int, const auto& on) { return on.contains(5000); }, 600),
            std::vector<int>());
  EXPECT_LE(fake.runs, 600);
}

}  // namespace
}  // namespace babyshark::repair
