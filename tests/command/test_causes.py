"""Each edit of one right program gets its line and its kind of cause."""
import re

from harness import NO_SEARCH, ROOT, SOLUTIONS, Case, judge, shark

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
# Faults whose line the walk back only comes near. Each has a board, that line, and the edits.
NEAR = [
    ("00/19", 35, {"total += nearest": "total += moves"}),
    ("01/90", 29, {"pass  # After a cell.": "break"}),
    ("13/91", 33, {"sea[i][j] = 0": "pass", "sea[row][col] = 0": "sea[row][col] = 9"}),
    ("10/91", 6, {"list(map(int, input().split()))": "input().split()",
                  "sea[i][j] > 0": "sea[i][j] != '0'"}),
    ("01/19", 28, {"food.append((y, x))": "food.append((y, x)); left -= 1",
                   "    left -= 1\n": "    pass\n"}),
    ("10/91", 15, {"seen = [[False] * n for _ in range(n)]": "seen = sea[:]",
                   "seen[row][col] = True": "seen[row][col] = -1",
                   "not seen[y][x] and": "seen[y][x] != -1 and",
                   "seen[y][x] = True": "fish, seen[y][x] = sea[y][x], -1",
                   "0 < sea[y][x] < size": "0 < fish < size"}),
]
# The kind, a board, the line to change, and the edits.
CASES = [
    ("not-reset", "10/91", 13, {BEFORE: "nearest = 999", "    nearest = 999": "    pass"}),
    ("not-reset", "10/91", 13, {BEFORE: "seen = [[False] * n for _ in range(n)]",
                                "    seen = [[False] * n for _ in range(n)]": "    pass"}),
    ("wrong-time", "10/91", 35, {SEED: "    queue.append((row, col, nearest))"}),
    ("wrong-start", "000/900/100", 7, {"row, col = i, j": "row, col = j, i"}),
    ("nine-left", "13/91", 8, {"sea[i][j] = 0": "start = i, j"}),
    ("wrong-board", "19/01", 34, {"    left -= 1\n": "    left -= 1; sea[1][1] = 5\n"}),
    ("search-cut-short", "100/000/009", 19, {"while queue:": "while 0 < len(queue) < 3:"}),
    ("stops-early", "10/91", 14, {"while left > 0": "while left > 1"}),
    ("unreached-fish", "13/39", 30, {
        BEFORE: "best = (0, 0)", "food.append((y, x))": "best = (y, x)",
        "if not food:": "if left == 0:", "min(food)": "best"}),
    ("wrong-size", "12/91", 37, {"meals == size": "meals > size"}),
    ("wrong-size", "911/220/300", 36, {
        "sea[row][col] = 0": "fish = sea[row][col]; sea[row][col] = 0",
        "meals += 1": "meals += fish", "meals == size": "meals >= size"}),
    ("enters-bigger-fish", "13/39", 23, {"sea[y][x] <= size": "sea[y][x] <= 6"}),
    ("leaves-the-board", "900/333/100", 23, {"0 <= y < n": "-1 <= y < n"}),
    ("directions", "10/09", 21, {"(0, 1):": "(-1, -1):"}),
    ("refuses-cell", "13/29", 23, {"sea[y][x] <= size": "sea[y][x] < size"}),
    ("depth-first", "9000/0000/1000/0000", 20, {"pop(0)": "pop()"}),
    ("first-fish", "090/001/110", 28, {"food.append((y, x))": "food.append((y, x)); break",
                                       "while queue:": "while queue and not food:",
                                       SEED: "    queue = [(row, col, 0)]"}),
    ("wrong-order", "010/190/100", 32, {"min(food)": "max(food)"}),
    ("eats-inedible", "00/29", 26, {"sea[y][x] < size": "sea[y][x] <= size"}),
    ("straight-line", "931/030/000", 27, {
        "nearest = moves + 1": "nearest = abs(y - row) + abs(x - col)"}),
    ("infinity-too-small", "93000/03030/03030/03030/00031", 17, {"= 999": "= 11"}),
    ("wrong-output", "00/19", 40, {"print(total)": "print(total + 1)"}),
    ("extra-output", "00/19", 13, {BEFORE: "print(n)"}),
    ("no-output", "00/19", 40, {"print(total)": "answer = total"}),
    ("endless-loop", "13/39", 31, {"        break": "        continue"}),
    ("revisits-cells", "130/330/009", 25, {"seen[y][x] = True": "pass"}),
    ("ignores-input", "00/19", 2, {
        "int(input())": "2",
        "[list(map(int, input().split())) for _ in range(n)]": "[[9, 0], [0, 1]]"}),
    ("ignores-input", "00/19", 4, {"n = int(input())": "n = 0; row = col = 0",
                                   "    seen[row][col] = True": "    pass"}),
    ("refuses-cell", "10/09", 24, {"queue.append((y, x, moves + 1))": "pass"}),
    ("exit-status", "00/19", 41, {"print(total)": "print(total)\nexit(1)"}),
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


class Causes(Case):
    def cause_with(self, board, edits):
        source = RIGHT
        for old, new in edits.items():
            self.assertIn(old, source)
            source = source.replace(old, new)
        path = self.write("a.py", source)
        return judge("--time-limit", "1", "--board", board, path)["cause"] or {}

    def test_each_breach_gets_its_kind_and_its_line(self):
        self.assertEqual(self.cause_with("12/91", {}), {})
        for kind, board, line, edits in CASES:
            with self.subTest(kind):
                cause = self.cause_with(board, edits)
                self.assertEqual((cause.get("kind"), cause.get("line")), (kind, line), cause)

    def test_a_line_further_back_is_among_the_suspects(self):
        for board, line, edits in NEAR:
            with self.subTest(line):
                self.assertIn(line, self.cause_with(board, edits)["lines"])

    def test_the_untested_line_of_a_second_mistake_is_called_a_guess(self):
        source = RIGHT.replace("sea[y][x] <= size", "sea[y][x] < size")
        path = self.write("a.py", source.replace("meals == size", "meals > size"))
        self.assertRegex(" ".join(shark("check", path, env=NO_SEARCH).stdout.split()),
                         r"\(equal-blocks\).*a\.py:23 [^|]* This line is a guess\.")

    def test_what_only_c_can_do_wrong(self):
        large = "/".join(["0" * 19 + "1"] + ["0" * 20] * 18 + ["9" + "0" * 19])
        small = LEVELS.replace("sea[20][20]", "sea[19][20]").replace("std::cout <<", "return 1 +")
        cause = judge("--board", large, self.write("a.cpp", small))["cause"]
        self.assertEqual((cause["kind"], cause["line"]), ("small-array", 4))
        past = '#include <cstdio>\nint a[2], n;\nint main() { scanf("%d", &n); return a[n] = 1; }'
        cause = judge("--board", "19/00", self.write("a.cpp", past))["cause"]
        self.assertEqual((cause["kind"], cause["line"]), ("memory-fault", 3))
        self.assertIn("outside its array", cause["hint"])
        throws = "#include <vector>\nint main() {\n  return std::vector<int>().at(0);\n}"
        report = judge("--board", "19/00", self.write("a.cpp", throws))
        self.assertEqual((report["cause"]["kind"], report["cause"]["line"]), ("crash", 3))
        self.assertIn("out_of_range", report["cause"]["evidence"][0])
        path = SOLUTIONS / "faults/no-return.cpp"
        report = judge("--time-limit", "0.3", "--board", "00/19", path)
        self.assertEqual(report["cause"]["kind"], "missing-return")

    def test_a_search_that_takes_its_marks_off(self):
        report = judge("--time-limit", "0.5", SOLUTIONS / "faults/every-simple-path.java")
        self.assertEqual(report["waste"]["kind"], "every-route")

    def test_a_tie_that_is_broken_by_the_cell_before_the_fish(self):
        source = LEVELS.replace("(r < row || (r == row && c < col))", "(at.first < row)")
        cause = judge("--board", "01/19", self.write("a.cpp", source.replace(
            "{-1, 0, 0, 1}, dc[] = {0, -1, 1, 0}", "{0, -1, 0, 1}, dc[] = {-1, 0, 1, 0}").replace(
            "total += trip", "total += trip + shark.row")))["cause"]
        self.assertEqual((cause["kind"], cause["line"]), ("wrong-order", 25))
        self.assertIn("On line 25, `at.first` was 1 and `row` was 1.", cause["evidence"])

    def test_a_wrong_size_that_changes_nothing_is_not_blamed_for_a_hang(self):
        source = RIGHT.replace("size, meals, total = 2", "size, meals, total = 3")
        source = source.replace("print(total)", "while True:\n    total += 1")
        path = self.write("a.py", source)
        cause = judge("--time-limit", "0.3", "--board", "01/09", path)["cause"]
        self.assertEqual((cause["kind"], cause["line"]), ("endless-loop", 40))

    def test_a_negative_index_is_not_taken_for_another_cell(self):
        source = RIGHT.replace("0 <= y < n and 0 <= x < n", "y < n and x < n")
        report = judge("--board", "900/000/100", self.write("a.py", source))
        self.assertIn("From (0,0) it entered (-1,0), which is off", report["cause"]["evidence"][0])

    def test_a_line_end_is_not_the_extra_output(self):
        cause = self.cause_with("00/19", {"print(total)": "print('time', total, end='')\nprint()"})
        self.assertEqual((cause["kind"], cause["line"]), ("wrong-output", 40))

    def test_a_crash_is_not_put_down_to_needless_work(self):
        cause = self.cause_with("9000/0000/0000/0001", {
            "seen[y][x] = True": "pass", "pass  # After a cell.": "seen[r][c] = True",
            "print(total)": "print(totl)"})
        self.assertEqual((cause["kind"], cause["line"]), ("crash", 40))

    def test_a_search_by_rings_is_one_search(self):
        report = judge(self.write("a.cpp", LEVELS.replace("total += trip", "total += trip + 1")))
        self.assertEqual((report["verdict"], report["waste"]), ("WA", None))

    def test_a_crash_says_what_its_error_means(self):
        java = "import java.util.*;\nclass Main { public static void main(String[] a) {\n%s\n}}"
        for name, source, words in [
            ("a.py", "def f():\n    n += 1\nf()", "makes it local"),
            ("a.py", "n = 0\nmin([])", "that is empty"),
            ("a.py", "while True:\n    input()", "when nothing is left"),
            ("a.py", "n = 0\n[n][1]", "outside its array"),
            ("a.py", "n = 0\na, b = None", "holds nothing"),
            ("a.py", "n = 0\nimport sharks", "only the standard library"),
            ("a.js", "let n = [];\nn[0][0]", "holds nothing"),
            ("a.js", "const n = 0;\nn++", "Declare it with `let`"),
            ("Main.java", java % "new ArrayDeque<String>().remove();", "that is empty"),
            ("Main.java", java % "for (Scanner s = new Scanner(System.in);;) s.nextInt();",
             "when nothing is left"),
        ]:
            with self.subTest(source):
                cause = judge("--board", "19/00", self.write(name, source))["cause"]
                self.assertEqual(cause["certainty"], "seen")
                self.assertIn(words, cause["hint"])

    def test_every_kind_has_a_test(self):
        tests = "".join(path.read_text() for folder in ("command", "repair", "traces")
                        for path in (ROOT / "tests" / folder).glob("*.*"))
        source = (ROOT / "src/core/cause.cpp").read_text()
        kinds = re.findall(r'case (\w+): return "([\w-]+)"', source)
        self.assertEqual([name for word, name in kinds
                          if not re.search(rf'"{name}"|[{{:]{word},', tests)], [])

    def test_the_size_after_a_meal_is_the_one_that_its_round_ends_with(self):
        looks = "    meals += 1\n    if sea[0][0] <= size and sea[row][col] <= size: pass\n"
        path = self.write("a.py", RIGHT.replace("    meals += 1\n", looks))
        meals = judge("--board", "11/19", path)["observed"]["meals"]
        self.assertEqual([meal["size"] for meal in meals], [2, 3, 3])
