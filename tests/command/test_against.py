"""A way on from a report: the needed changes of another version, and a question to paste."""
import re

from harness import ROOT, SOLUTIONS, Case, judge, run, shark
from programs import LATE, PYTHON, line_of

EXAMPLE = ROOT / "examples/first_try.py"
TWO_FAULTS = LATE.replace("total += moves", "total = moves")
REWRITE = """\
# A cleaner version.
N = int(input())
grid = [[int(word) for word in input().split()] for _ in range(N)]
for i in range(N):
  for j in range(N):
    if grid[i][j] == 9:
      row, col = i, j
      grid[i][j] = 0

def is_inside(y, x):
  return 0 <= y < N and 0 <= x < N

size = 2
eaten = 0
total = 0
while True:
  visited, queue, food = {(row, col)}, [(row, col, 0)], []
  while len(queue) > 0:
    r, c, moves = queue.pop(0)
    if 0 < grid[r][c] < size:
      food.append((moves, r, c))
    for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
      if not is_inside(y, x) or (y, x) in visited or grid[y][x] > size:
        continue
      visited.add((y, x))
      queue.append((y, x, moves + 1))
  if food == []:
    break
  moves, row, col = sorted(food)[0]
  grid[row][col] = 0
  total += moves
  eaten += 1
  if eaten >= size:
    size, eaten = size + 1, 0
print(total)
"""


class Against(Case):
    def test_only_the_needed_changes_are_kept_each_with_its_board(self):
        mine, other = self.write("a.py", TWO_FAULTS.encode("cp949")), self.write("b.py", REWRITE)
        report = judge(mine, "--against", other)
        needed = report["against"]["needed"]
        self.assertEqual([change["line"] for change in needed],
                         [line_of("total = moves", TWO_FAULTS), line_of("meals > size", LATE)])
        self.assertGreater(report["against"]["changes"], 6)
        self.assertEqual((report["verdict"], report["cause"]["certainty"]), ("WA", "tested"))
        # The trace blames the first line too, and so can say what is wrong with it.
        self.assertEqual([cause["kind"] for cause in report["fix"]["causes"]],
                         ["wrong-time", "needed-change"])
        self.assertTrue(report["fix"]["complete"])
        for change, text in zip(needed, (PYTHON.replace("total += ", "total = "), LATE)):
            board = change["counterexample"]
            printed = run(["python3", "-c", text], board["input"]).stdout
            self.assertEqual(printed, board["output"])
            self.assertEqual(shark(stdin=board["input"]).stdout, f"{board['expected']}\n")
            self.assertNotEqual(int(printed), board["expected"])

        text = shark("check", "--fix", mine, "--against", "-", stdin=REWRITE).stdout
        self.assertRegex(text, r"Of \d+ changes, 2 are\s+needed")
        self.assertEqual(re.findall(r"(?m)^ +\+ +([^:\n]+)", text),
                         ["total += moves", "if meals >= size"])

    def test_every_language_gives_a_patch_back_to_the_right_program(self):
        for name, right, wrong in (
                ("Main.java", "> size", ">= size"), ("shark-object.js", "shark.y = next.y;", ""),
                ("padded-board.c", "- 1;", "+ 1;"), ("comparable.kt", "> size", ">= size"),
                ("bfs-per-fish.cpp", "total += best", "total = best"),
                ("flat_vector.rs", "<= size", "< size"),
                ("level-by-level.go", "total += d", "total = d")):
            with self.subTest(name):
                text = (SOLUTIONS / "right" / name).read_text()
                mine = self.write(name, text.replace(right, wrong, 1))
                other = self.write(f"other/{name}", re.sub(r"(?<!\\)\bn\b", "side", text))
                done = shark("check", "--format", "diff", name, "--against", other, cwd=self.folder)
                self.assertIn("Of 1 change, 1 is needed", done.stderr)
                self.succeeds(run(["git", "apply"], done.stdout, cwd=self.folder))
                self.assertEqual(mine.read_text().split(), text.split())

    def test_when_there_is_nothing_to_take(self):
        late, right = self.write("late.py", LATE), self.write("right.py", PYTHON)
        for mine, other, verdict, summary in (
                (late, EXAMPLE, "WA", "is not accepted either"),
                (late, self.write("broken.py", "def"), "CE", "is not accepted either"),
                (late, SOLUTIONS / "right/frontier-sets.py", "AC", "too little in common"),
                (right, self.write("b.py", REWRITE), "AC", "none of its changes is needed")):
            with self.subTest(other.name):
                against = judge(mine, "--against", other)["against"]
                self.assertEqual((against["verdict"], against["needed"]), (verdict, []))
                self.assertIn(summary, against["summary"])
                self.assertEqual(against["counterexample"] is not None, verdict == "WA")

    def test_refusals(self):
        mine = self.write("a.py", LATE)
        self.refuses(shark("check", mine, "--against", self.write("b.c", "")), "another language")
        self.refuses(shark("check", mine, "--against", self.folder / "gone.py"), "gone.py")
        self.refuses(shark("check", mine, "--against", EXAMPLE, "--no-hints"), "--no-hints")
        self.refuses(shark("check", mine, EXAMPLE, "--against", EXAMPLE), "--against")
        self.refuses(shark("check", "-", "--against", "-"), "only once")
        other = self.write("b.py", PYTHON)
        self.refuses(shark("check", mine, "--against", other, "--force", "--save", other), "input")


class Question(Case):
    def test_it_has_all_that_a_stranger_needs_and_no_folder_and_no_fix(self):
        mine = self.write("kim/a.py", EXAMPLE.read_text() + "# ``` <b>\n")
        done = shark("check", "--format", "markdown", mine)
        self.assertEqual(done.returncode, 1)
        for part in ("   15 |             return distance, (row, col)\n",
                     "3\n0 9 0\n3 0 2\n1 0 1\n",
                     "expected 6, got 8", "first wrong meal", "Tested: ", "smallest change",
                     "````text\n    1 | "):
            self.assertIn(part, done.stdout)
        self.assertNotRegex(done.stdout, "kim|fish_found")

    def test_it_is_offered_only_when_no_line_is_tested(self):
        stuck = shark("check", self.write("a.py", "n = int(input())\nprint(n * n - 4)\n")).stdout
        self.assertRegex(stuck.split("\n\n")[-1], r"(?s)--format\s+markdown.*--against")
        self.assertNotIn("--against", shark("check", EXAMPLE).stdout)
