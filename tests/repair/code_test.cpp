#include <gtest/gtest.h>

#include "core/strings.h"
#include "gen/random.h"
#include "repair/mending.h"
#include "repair/schema.h"

namespace babyshark::repair {
namespace {

/// A letter for each statement, with its bodies in brackets.
std::string outline(const Block& block) {
  std::string text;
  for (const Statement* const statement : block.statements) {
    text += "sjdilf#o"[static_cast<int>(statement->kind)];
    for (const Block* const body : statement->blocks) text += "(" + outline(*body) + ")";
  }
  return text;
}

std::string outline(const Spelling& spelling, const std::string& source) {
  return outline(Code(source, spelling).blocks[0]);
}

TEST(Code, PythonNestsByIndentation) {
  EXPECT_EQ(outline(python_spelling(), R"(import sys
def f(a,
      b):
    if a: return b
    elif b:
        a = (1 +
  2); b = 3
    else:
        a = 1 + \
  2
    for i in a: pass
f(1, 2)
)"),
            "df(i(j)(ss)(s)l(s))s");
}

TEST(Code, BracesAreOptionalInC) {
  EXPECT_EQ(outline(c_spelling(), R"(#define N 20
struct A { int x; bool operator<(const A& o) const { return x < o.x; } };
int main() {
  queue<pair<int, int>> q;
  for (int i = 0; i < N; i++) if (i > 2) break; else if (i) q.pop(); else { i++; }
  do x--; while (x);
})"),
            "#o(df(j))df(dl(i(j)(s)(s))l(s))");
}

TEST(Code, LambdasHaveBodies) {
  EXPECT_EQ(outline(java_spelling(), R"(class Main { static void f() {
  list.sort((a, b) -> { return a.x - b.x; });
  q = new PriorityQueue<>(new Comparator<Fish>() { public int compare(Fish a, Fish b) { return 0; } });
} })"),
            "o(f(s(j)s(f(j))))");
}

TEST(Code, ACompoundLiteralIsNoBody) {
  EXPECT_EQ(outline(c_spelling(), "void f() { q[n++] = (Cell){r, c}; }"), "f(s)");
}

TEST(Code, JavaScriptNeedsNoSemicolons) {
  EXPECT_EQ(outline(javascript_spelling(),
                    "let a = 1\na++\nrl.on('x', () => {\n  a = b\n    .c\n  return\n})\n"),
            "dss(sj)");
}

TEST(Code, TypesAreNoComparisons) {
  const Code code("int main() { vector<pair<int, int>> v; if (a < b && c > d) cin >> x; }",
                  c_spelling());
  std::vector<std::string> comparisons;
  for (int at = 0; at < code.size(); ++at) {
    if (code.is(at, {"<", ">"}) && code.partner(at) == at)
      comparisons.push_back(code.text({at - 1, at + 2}));
  }
  EXPECT_EQ(comparisons, (std::vector<std::string>{"a < b", "c > d"}));
}

TEST(Code, WhatNestsTooDeeplyIsNotUnderstood) {
  std::string ifs;
  for (int i = 0; i < 5000; ++i) ifs += "if (a) ";
  EXPECT_FALSE(Code("int main() { " + ifs + "a++; }", c_spelling()).is_understood());
  EXPECT_FALSE(Code("a = " + std::string(5000, '(') + std::string(5000, ')'), python_spelling())
                   .is_understood());
  EXPECT_FALSE(Code("int main() { ) }", c_spelling()).is_understood());
}

std::string random_code(Random& random, int depth) {
  static const std::vector<std::string> words = split(
      "if else for while do def class return break : ; , . = == < + a b q 0 9 # \n \n\t a[r][c] "
      "q.append(a) "
      "print(a) int global => 100 sort",
      ' ');
  std::string text;
  for (int i = random.below(depth == 0 ? 30 : 6); i > 0; --i) {
    const std::string_view brackets = random.pick(std::array{"()", "()", "[]", "{}"});
    text += depth < 3 && random.percent(20)
                ? brackets[0] + random_code(random, depth + 1) + brackets[1]
                : random.pick(words) + " ";
  }
  return text;
}

/// Macros can make any text a program. The sanitizers see what else goes wrong.
TEST(Code, AnyTokensGiveEditsThatChangeTheSource) {
  Random random(1);
  int edits = 0;
  for (int i = 0; i < 1200; ++i) {
    const Spelling& spelling =
        random.pick(std::array{c_spelling, python_spelling, javascript_spelling})();
    const Proposed program(spelling, random_code(random, 0));
    if (!program.code.is_understood()) continue;
    const Schema schema(program.code, program.all());
    for (const Edit* const edit : schema.edits()) {
      ++edits;
      EXPECT_FALSE(make_patch(program.code, {edit}).hunks.empty()) << program.source;
    }
  }
  EXPECT_GT(edits, 1000);
}

}  // namespace
}  // namespace babyshark::repair
