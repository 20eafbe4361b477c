"""Each edit of one right program gets its line and its kind of cause."""
from harness import Case, judge

RIGHT = """\
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
left = 0
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            row, col = i, j
            sea[i][j] = 0
        elif sea[i][j] > 0:
            left += 1
size, meals, total = 2, 0, 0
queue = [(row, col, 0)]
pass  # Before the hunt.
while left > 0:
    seen = [[False] * n for _ in range(n)]
    seen[row][col] = True
    nearest = 999
    food = []
    while queue:
        r, c, moves = queue.pop(0)
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < n and not seen[y][x] and sea[y][x] <= size:
                seen[y][x] = True
                queue.append((y, x, moves + 1))
                if 0 < sea[y][x] < size and moves + 1 <= nearest:
                    nearest = moves + 1
                    food.append((y, x))
        pass  # After a cell.
    if not food:
        break
    row, col = min(food)
    sea[row][col] = 0
    left -= 1
    total += nearest
    meals += 1
    if meals == size:
        size, meals = size + 1, 0
    queue.append((row, col, 0))
print(total)
"""
BEFORE = "pass  # Before the hunt."
SEED = "    queue.append((row, col, 0))"
# The kind, a board, the line to change, and the edits.
CASES = [
    ("not-reset", "10/91", 13, {BEFORE: "nearest = 999", "    nearest = 999": "    pass"}),
    ("trip-not-reset", "10/91", 35, {SEED: "    queue.append((row, col, nearest))"}),
    ("other-distance", "00/19", 35, {"total += nearest": "total += moves"}),
    ("not-seeded", "10/91", 39, {SEED: "    " + SEED}),
    ("search-cut-short", "01/90", 29, {"pass  # After a cell.": "break"}),
    ("nine-trail", "13/91", 33, {"sea[i][j] = 0": "pass",
                                 "sea[row][col] = 0": "sea[row][col] = 9"}),
    ("nine-not-found", "10/91", 6, {"list(map(int, input().split()))": "input().split()",
                                    "sea[i][j] > 0": "sea[i][j] != '0'"}),
    ("wrong-tally", "01/19", 28, {"food.append((y, x))": "food.append((y, x)); left -= 1",
                                  "    left -= 1\n": "    pass\n"}),
    ("queue-kept", "100/090/011", 13, {BEFORE: "food = []", "    food = []": "    pass"}),
    ("stale-marks", "10/91", 13, {BEFORE: "seen = [[False] * n for _ in range(n)]",
                                  "    seen = [[False] * n for _ in range(n)]": "    pass"}),
    ("shallow-copy", "10/91", 15, {"seen = [[False] * n for _ in range(n)]": "seen = sea[:]",
                                   "seen[row][col] = True": "seen[row][col] = -1",
                                   "not seen[y][x] and": "seen[y][x] != -1 and",
                                   "seen[y][x] = True": "fish, seen[y][x] = sea[y][x], -1",
                                   "0 < sea[y][x] < size": "0 < fish < size"}),
    ("nothing-found", "13/39", 30, {BEFORE: "best = (0, 0)", "food.append((y, x))": "best = (y, x)",
                                    "if not food:": "if left == 0:", "min(food)": "best"}),
    ("eats-whole-list", "10/91", 32, {
        " and moves + 1 <= nearest": "", "food.append((y, x))": "food.append((nearest, y, x))",
        "    row, col = min(food)\n    sea[row][col] = 0\n    left -= 1\n    total += nearest\n":
        "    for trip, row, col in food:\n        sea[row][col] = 0\n        left -= 1\n"
        "        total += trip\n"}),
]

LEVELS = """\
#include <iostream>
#include <queue>
struct Shark { int row, col, size, meals; };
int n, sea[20][20];
void grow(Shark& shark) {
  shark.meals++;
  if (shark.meals == shark.size) shark.size++, shark.meals = 0;
}
int hunt(Shark& shark) {
  const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
  bool seen[20][20] = {};
  std::queue<std::pair<int, int>> queue;
  queue.push({shark.row, shark.col});
  for (int moves = 1; !queue.empty(); moves++) {
    int row = n, col = n, count = queue.size();
    for (int i = 0; i < count; i++) {
      std::pair<int, int> at = queue.front();
      queue.pop();
      for (int k = 0; k < 4; k++) {
        int r = at.first + dr[k], c = at.second + dc[k];
        if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] || sea[r][c] > shark.size) continue;
        seen[r][c] = true;
        queue.push({r, c});
        if (sea[r][c] == 0 || sea[r][c] == shark.size) continue;
        if (r < row || (r == row && c < col)) row = r, col = c;
      }
    }
    if (row == n) continue;
    sea[row][col] = 0;
    shark.row = row, shark.col = col;
    return moves;
  }
  return 0;
}
int main() {
  Shark shark = {0, 0, 2, 0};
  std::cin >> n;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      std::cin >> sea[i][j];
      if (sea[i][j] == 9) shark.row = i, shark.col = j, sea[i][j] = 0;
    }
  int total = 0;
  while (int trip = hunt(shark)) {
    total += trip;
    grow(shark);
  }
  std::cout << total;
}
"""
LEVEL_CASES = [
    ("level-size", "10/09", 16, {"i < count": "i < queue.size()"}),
    ("count-lost", "12/91", 5, {"grow(Shark& shark)": "grow(Shark shark)"}),
]


class Causes(Case):
    def check(self, name, right, cases):
        self.assertEqual(judge("--board", "12/91", self.write(name, right))["verdict"], "AC")
        for kind, board, line, edits in cases:
            with self.subTest(kind):
                source = right
                for old, new in edits.items():
                    self.assertIn(old, source)
                    source = source.replace(old, new)
                report = judge("--time-limit", "1", "--board", board, self.write(name, source))
                cause = report["cause"] or {}
                self.assertEqual((cause.get("kind"), cause.get("line")), (kind, line), report)

    def test_python(self):
        self.check("a.py", RIGHT, CASES)

    def test_a_tie_that_is_broken_by_the_cell_before_the_fish(self):
        source = LEVELS.replace("(r < row || (r == row && c < col))", "(at.first < row)")
        cause = judge("--board", "01/19", self.write("a.cpp", source.replace(
            "{-1, 0, 0, 1}, dc[] = {0, -1, 1, 0}", "{0, -1, 0, 1}, dc[] = {-1, 0, 1, 0}").replace(
            "total += trip", "total += trip + shark.row")))["cause"]
        self.assertEqual((cause["kind"], cause["line"]), ("wrong-order", 25))
        self.assertIn("`at.first` belongs to (1,1)", " ".join(cause["evidence"]))

    def test_an_endless_run_with_an_earlier_fault_names_its_loop_too(self):
        source = RIGHT.replace("size, meals, total = 2", "size, meals, total = 3")
        source = source.replace("print(total)", "while True:\n    total += 1")
        path = self.write("a.py", source)
        cause = judge("--time-limit", "0.3", "--board", "02/09", path)["cause"]
        self.assertEqual((cause["kind"], cause["line"]), ("start-size", 11))
        self.assertIn("the loop on line 40", cause["evidence"][-1])

    def test_the_size_after_a_meal_is_the_one_that_its_round_ends_with(self):
        looks = "    meals += 1\n    if sea[0][0] <= size and sea[row][col] <= size: pass\n"
        path = self.write("a.py", RIGHT.replace("    meals += 1\n", looks))
        meals = judge("--board", "11/19", path)["observed"]["meals"]
        self.assertEqual([meal["size"] for meal in meals], [2, 3, 3])

    def test_cpp(self):
        self.check("a.cpp", LEVELS, LEVEL_CASES)
