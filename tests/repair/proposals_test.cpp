#include <gtest/gtest.h>

#include "core/strings.h"
#include "repair/mending.h"
#include "repair/schema.h"

namespace babyshark::repair {
namespace {

using enum Cause::Kind;

struct Slip {
  Cause::Kind kind;
  int line;
  std::string right, wrong;  // The one place where the programs differ.
};

/// Each slip's undoing is proposed as that kind and on that line, and can be switched on.
/// The slip must be in `main`, or in code that is called: no other is edited.
void expect_mended(const Spelling& spelling, const std::string& right,
                   const std::vector<Slip>& slips) {
  for (const Slip& slip : slips) {
    SCOPED_TRACE(slip.right + " -> " + slip.wrong);
    ASSERT_TRUE(has(right, slip.right));
    const Proposed program(spelling, replaced(right, slip.right, slip.wrong));
    const Edit* const edit = program.giving(right);
    EXPECT_NE(edit, nullptr) << "No edit gives the right program.";
    if (edit == nullptr) continue;
    EXPECT_EQ(name_of(edit->kind), name_of(slip.kind));
    EXPECT_EQ(edit->line, slip.line);
    EXPECT_EQ(Schema(program.code, {edit}).edits().size(), 1U);
  }
}

const std::string python_hunt = R"(n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
  for j in range(n):
    if sea[i][j] == 9:
      sr, sc = i, j
      sea[i][j] = 0
size, ate, total = 2, 0, 0
def find():
  seen = [[False] * n for _ in range(n)]
  seen[sr][sc] = True
  queue, food, best = [(0, sr, sc)], [], 1000000
  while queue:
    d, r, c = queue.pop(0)
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
      y, x = r + dr, c + dc
      if y >= 0 and x >= 0 and y < n and x < n and not seen[y][x] and sea[y][x] <= size:
        queue.append((d + 1, y, x))
        seen[y][x] = True
        if 0 < sea[y][x] < size and d < best:
          food.append((d + 1, y, x))
  food.sort()
  return food
def grow():
  global size
  size += 1
while find():
  trip, sr, sc = find()[0]
  sea[sr][sc] = 0
  total += trip
  ate += 1
  if ate == size:
    grow()
    ate = 0
print(total)
)";

TEST(Proposals, MendPython) {
  expect_mended(python_spelling(), python_hunt,
                {{wrong_comparison, 17, "<= size", "< size"},
                 {wrong_condition, 17, "not seen[y][x]", "seen[y][x]"},
                 {missing_test, 17, "y >= 0 and x >= 0 and ", ""},
                 {wrong_constant, 8, "= 2, 0", "= 1, 0"},
                 {off_by_one, 18, "queue.append((d + 1", "queue.append((d"},
                 {wrong_operator, 30, "total += trip", "total -= trip"},
                 {wrong_name, 17, "x < n and", "y < n and"},
                 {wrong_cell, 19, "seen[y][x] = True", "seen[r][c] = True"},
                 {swapped_indexes, 29, "sea[sr][sc] = 0", "sea[sc][sr] = 0"},
                 {wrong_call, 14, "pop(0)", "pop()"},
                 {missing_statement, 18, "        seen[y][x] = True\n", ""},
                 {missing_statement, 33, "    ate = 0\n", ""},
                 {needless_statement, 32, "  ate += 1\n", "  ate += 1\n  size += 1\n"},
                 {misplaced_statement, 34, "    ate = 0\n", "  ate = 0\n"},
                 {nine_left, 6, "      sea[i][j] = 0\n", ""},
                 {small_infinity, 12, "1000000", "40"},
                 {extra_output, 31, "  ate += 1\n", "  print(sr, sc)\n  ate += 1\n"},
                 {compared_not_assigned, 7, "sea[i][j] = 0", "sea[i][j] == 0"},
                 {missing_global, 25, "  global size\n", ""},
                 {text_for_number, 5, "== 9", "== '9'"},
                 {sort_discarded, 22, "food.sort()", "sorted(food)"},
                 {shared_rows, 10, "[[False] * n for _ in range(n)]", "[[False] * n] * n"},
                 {prompt_printed, 1, "int(input())", "int(input('N: '))"}});
}

TEST(Proposals, MendJava) {
  expect_mended(java_spelling(), R"(class Main {
    static int size;
    int d;
    Main(int d) { this.d = d; }
    static void main(int n) {
        Scanner sc = new Scanner(System.in);
        size = 2;
        for (int i = 0; i < n; i++) {
            if (i > size) continue;
            n -= sc.nextInt();
        }
    }
})",
                {{assigns_to_itself, 4, "this.d = d", "d = d"},
                 {hidden_variable, 7, "size = 2", "int size = 2"},
                 {second_reader, 10, "n -= sc.next", "n -= new Scanner(System.in).next"},
                 {wrong_jump, 9, "continue", "break"}});
}

TEST(Proposals, SortAListBeforeItsFirstItemIsTaken) {
  const std::string sort = "food.sort(key=lambda item: (item[2], item[0], item[1]))\n";
  expect_mended(python_spelling(), "food.append(fish)\n" + sort + "best = food[0]\n",
                {{unsorted, 2, sort, ""}});
}

TEST(Proposals, SupplyWhatNothingChanges) {
  expect_mended(python_spelling(), R"(size, left, total = 2, 2, 0
x = 0
y = 0
while True:
  fish = find(x, y, 0 < size)
  total += fish[2]
  y = fish[1]
  x = fish[0]
  sea[x][y] = 0
  left -= 1
  if left == 0:
    size += 1
    left = size
print(total + 0)
)",
                {{missing_statement, 5, "  total += fish[2]\n", ""},
                 {missing_statement, 7, "  x = fish[0]\n", ""},
                 {missing_statement, 12, "    size += 1\n", ""}});
}

TEST(Proposals, MendJavaScriptAndC) {
  expect_mended(javascript_spelling(),
                "const near = [];\nnear.push([1, 2, 3]);\nnear.sort((a, b) => a[0] - b[0] || a[1] "
                "- b[1] || a[2] - b[2]);\n",
                {{sorts_as_text, 3, "(a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]", ""}});
  expect_mended(
      c_spelling(), "#define INF 1000000\nint main() {\n  int d = INF;\n  if (d == size) d++;\n}\n",
      {{small_infinity, 1, "1000000", "99"}, {assigned_not_compared, 4, "d == size", "d = size"}});
}

TEST(Proposals, MendTheReadingOfACellAndAPairInBrackets) {
  expect_mended(c_spelling(), "int main() {\n  int r, c, sea[9][9];\n  cin >> sea[r][c];\n}\n",
                {{swapped_indexes, 3, "sea[r][c]", "sea[c][r]"}});
  expect_mended(javascript_spelling(), "let x = 0, y = 0;\ngo([[x - 1, y], [x + 1, y]]);\n",
                {{off_by_one, 2, "x + 1", "x"}});
}

TEST(Proposals, TheFirstFishIsOnlyNoted) {
  const std::string search = R"(def find(queue):
    for r, c in queue: sea[r][c] = 0
    while queue:
        d, r, c = queue.pop(0)
        if 0 < sea[r][c] < size:
            return r, c, d
find([])
)";
  const std::string noting =
      replaced(replaced(search, "    while", "    fish_found = []\n    while"), "return r, c, d\n",
               R"(fish_found.append((d, r, c))
    if fish_found:
        nearest_dist, nearest_row, nearest_col = min(fish_found)
        return nearest_row, nearest_col, nearest_dist
)");
  const Proposed program(python_spelling(), search);
  ASSERT_NE(program.giving(noting), nullptr);
  EXPECT_EQ(program.giving(noting)->line, 6);
}

TEST(Proposals, WhatNeverChangesInASearchIsNoDistance) {
  const Proposed program(python_spelling(), R"(n = 4
while queue:
    d, r, c = queue.pop(0)
    if 0 < sea[r][c] < size:
        seen = [0] * n
        total += d
        break
)");
  std::string all;
  for (const Edit& edit : program.edits) all += make_patch(program.code, {&edit}).result;
  EXPECT_TRUE(has(all, "fish_found.append((d, r, c))"));
  EXPECT_FALSE(has(all, "fish_found.append((n, "));
}

TEST(Proposals, NoneAssignsToAConstantOrTakesALabelForANumber) {
  const Proposed program(java_spelling(), R"(class Main {
    static final int MAX = 20;
    static void main(int x, int y) {
        out: while (x < MAX) {
            if (x + y > MAX) break out;
            int out = x + 1;
            y = out + 1;
        }
    }
})");
  ASSERT_FALSE(program.edits.empty());
  for (const Edit& edit : program.edits) {
    const std::string result = make_patch(program.code, {&edit}).result;
    EXPECT_FALSE(has(result, "MAX +=") || has(result, "break x") || has(result, "break y"))
        << result;
  }
}

TEST(Proposals, NoneSwitchesATestOffOrMakesANewLocal) {
  const Proposed program(python_spelling(), python_hunt);
  for (const Edit& edit : program.edits) {
    const std::string result = make_patch(program.code, {&edit}).result;
    EXPECT_FALSE(has(result, "size == size") || has(result, "ate == ate") || has(result, "d < d:"))
        << result;
    const std::string find =
        result.substr(result.find("def find"), result.find("def grow") - result.find("def find"));
    EXPECT_FALSE(has(find, " size = ") || has(find, " size += ")) << result;
  }
}

}  // namespace
}  // namespace babyshark::repair
