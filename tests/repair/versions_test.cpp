#include "repair/versions.h"

#include <gtest/gtest.h>

#include "gen/random.h"
#include "repair/renames.h"

namespace babyshark::repair {
namespace {

/// The learner's source with each change alone.
std::vector<std::string> each_change(const std::string& own, const std::string& other,
                                     Syntax syntax) {
  const Versions versions(own, renamed(other, syntax, find_renames(own, other, syntax)), syntax);
  std::vector<std::string> results;
  for (const int change : versions.all_changes())
    results.push_back(versions.patch_with({change}).result);
  EXPECT_EQ(versions.patch_with({}).result, own);
  return results;
}

using Texts = std::vector<std::string>;

TEST(Versions, CommentsSpacingAndNamesAreNoChanges) {
  EXPECT_EQ(each_change("def f(a):  # one\n\tif a>1:\n\t\treturn 'x'\n\n\n\treturn a\n",
                        "def g(n):\n    \"\"\"Two.\"\"\"\n    if n > 1:\n        return \"x\"\n"
                        "    # three\n    return n",
                        Syntax::python),
            Texts{});
  EXPECT_EQ(each_change("int f(int a){int d[]={1,2};if(a)return d[0]+\na;/* x */return 0;}",
                        "int f(int n)\r\n{\r\n  int step[] = {\r\n1, 2};\r\n  if (n)\r\n"
                        "    return step[0] + n;  // y\r\n  return 0;\r\n}\r\n",
                        Syntax::c),
            Texts{});
  EXPECT_EQ(each_change("let a = 1\nf(a)\n", "let b = 1;\nf(b);\n", Syntax::javascript), Texts{});
}

TEST(Versions, AChangeIsMadeInTheLearnersNamesAndLayout) {
  EXPECT_EQ(
      each_change("t = 0\r\nif t > 1:  # why\r\n\tt = t + 1\r\nprint(t)\r\n",
                  "time = 0\nif time >= 1:\n    time = time + 1\n    f(time, 2, 3)\nprint(time)\n",
                  Syntax::python),
      (Texts{"t = 0\r\nif t >= 1:  # why\r\n\tt = t + 1\r\nprint(t)\r\n",
             "t = 0\r\nif t > 1:  # why\r\n\tt = t + 1\r\n\tf(t, 2, 3)\r\nprint(t)\r\n"}));
}

TEST(Versions, AMovedStatementIsOneChange) {
  const std::string moved = "for x in q:\n    mark(x)\n    if x > 1:\n        eat(x, 1)\n";
  EXPECT_EQ(each_change("for x in q:\n    if x > 1:\n        eat(x, 1)\n        mark(x)\n", moved,
                        Syntax::python),
            Texts{moved});
  const std::string outside = "while q:\n    a = q.pop()\nprint(a)\n";
  EXPECT_EQ(each_change("while q:\n    a = q.pop()\n    print(a)\n", outside, Syntax::python),
            Texts{outside});
}

TEST(Versions, NoChangeLeavesABraceOpen) {
  const std::string own =
      "bool f() {\n  if (!v.empty()) {\n    x = v[0];\n    return true;\n  }\n}\n";
  const std::string sorted = "  sort(a, b, [](int p, int q) {\n    return p < q;\n  });\n";
  const Texts results = each_change(
      own,
      "bool f() {\n  if (v.empty()) return false;\n" + sorted + "  x = v[0];\n  return true;\n}\n",
      Syntax::c);
  ASSERT_EQ(results.size(), 2U);
  for (const std::string& text : results)
    EXPECT_EQ(std::count(text.begin(), text.end(), '{'), std::count(text.begin(), text.end(), '}'));
  EXPECT_EQ(results[1], "bool f() {\n  if (!v.empty()) {\n" + sorted +
                            "    x = v[0];\n    return true;\n  }\n}\n");
}

TEST(Versions, HunksAreDividedByWhatStays) {
  const Versions versions("a = 1\nb = 2\nc = 3\nd = 4\n", "a = 5\nb = 6\nc = 3\nd = 7\n",
                          Syntax::python);
  EXPECT_EQ(versions.hunks_of(versions.all_changes()), (std::vector<Subset>{{0, 1}, {2}}));
  EXPECT_EQ(versions.line_of(2), 4);
}

TEST(Minimize, KeepsJustWhatIsNeededWhateverTheGuesses) {
  Random random(7);
  for (int round = 0; round < 200; ++round) {
    Guesses guesses;
    Subset needed;
    for (int number = random.between(1, 40); number > 0; --number) {
      (random.between(0, 5) == 0 ? guesses.likely : guesses.unlikely).push_back({number});
      if (random.between(0, 9) == 0) needed.insert(needed.begin(), number);
    }
    EXPECT_EQ(minimize(guesses, [&](const Subset& some) { return without(needed, some).empty(); }),
              needed);
  }
}

TEST(Minimize, DropsWhatWorksOnlyTogether) {
  const auto needs_5_and_all_or_none_of = [](const Subset& tied) {
    return [tied](const Subset& some) {
      const std::size_t missing = without(tied, some).size();
      return without({5}, some).empty() && (missing == 0 || missing == tied.size());
    };
  };
  const std::vector<Subset> parts = {{0, 1, 2, 3, 4, 5}, {6}, {7, 8}};
  EXPECT_EQ(minimize({.unlikely = parts}, needs_5_and_all_or_none_of({1, 2, 3})), Subset{5});
  EXPECT_EQ(minimize({.unlikely = parts}, needs_5_and_all_or_none_of({0, 8})), Subset{5});
  EXPECT_EQ(
      minimize({.unlikely = parts, .groups = {{0, 4, 8}}}, needs_5_and_all_or_none_of({0, 4, 8})),
      Subset{5});
}

}  // namespace
}  // namespace babyshark::repair
