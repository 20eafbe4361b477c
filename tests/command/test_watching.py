"""What is seen of a program's own run. tests/solutions/faults has the first wrong steps."""
import json

from harness import SOLUTIONS, Case, judge, shark

# It has a tie, a detour, and growth that opens a wall.
BOARD = "40102/03300/10901/03020/20013"
PYTHON = (SOLUTIONS / "right/heap.py").read_text()


def as_seen(meals):
    return [[meal[field] for field in ("row", "col", "time", "size")] for meal in meals]


class Watching(Case):
    def test_a_right_program_shows_the_true_hunt_in_each_language(self):
        truth = as_seen(json.loads(shark("explain", "--json", stdin=BOARD).stdout)["meals"])
        self.assertGreater(len(truth), 5)
        for name in ("heap.py", "frontier-sets.py", "Main.java", "padded-board.c",
                     "priority-queue.cpp", "shark-object.js"):
            with self.subTest(name):
                report = judge("--board", BOARD, SOLUTIONS / "right" / name)
                self.assertEqual((report["verdict"], report["boards"]), ("AC", 1))
                self.assertEqual(as_seen(report["observed"]["meals"]), truth)
                self.assertIsNone(report["observed"]["kind"])

    def test_the_report_quotes_the_line_and_uses_the_learners_names(self):
        text = shark("check", SOLUTIONS / "faults/start-from-loop-counters.py").stdout
        self.assertRegex(text, r"Meal +Cell +answer +size")
        self.assertIn("32 | shark = (i, j)", text)
        self.assertLessEqual(len(text.splitlines()), 40)

    def test_a_wrong_step_after_size_nine_points_to_the_marker(self):
        text = shark("check", SOLUTIONS / "single/eats-own-marker.c").stdout
        self.assertRegex(text, r"a\s+9\s+left\s+on\s+the\s+board")

    def test_inside_the_search(self):
        for name, board, words in [
            ("marks-cleared-in-part.c", "10/91", "never entered (0,1): in V, the mark from an"),
            ("stack-for-queue.js", "000/001/090", "2 moves away, but line 21 makes it 4 in dist"),
            ("sorted-by-row-only.py", "001/101/090", "the fault is in the choosing"),
        ]:
            report = judge("--board", board, SOLUTIONS / "faults" / name)
            self.assertIn(words, " ".join(report["observed"]["remarks"]))

    def test_a_run_that_ends_another_way_when_watched_is_not_shown(self):
        shy = PYTHON + "\nif any('babyshark' in name for name in dir()): print(-1)\n"
        report = judge("--board", BOARD, self.write("shy.py", shy))
        self.assertEqual((report["verdict"], report["observed"]), ("AC", None))

    def test_a_run_past_the_cap_is_not_shown(self):
        long = "for i in range(300000): pass\n" + PYTHON
        report = judge("--board", BOARD, self.write("long.py", long))
        self.assertEqual((report["verdict"], report["observed"]), ("AC", None))

    def test_a_hang_shows_its_loop_and_what_stands_still(self):
        stuck = PYTHON + "\nleft = 3\nwhile left > 0:\n    other = left - 1\n"
        seen = judge("--time-limit", "0.5", "--board", "19/00",
                     self.write("stuck.py", stuck))["observed"]
        self.assertEqual((seen["kind"], seen["line"]), ("hang", stuck.count("\n") - 1))
        self.assertRegex(seen["remarks"][-1], "never changed.*left")

    def test_plain_symptoms_are_said_plainly_and_get_no_name(self):
        for name, words in [("prints-nothing.py", "prints nothing on any"),
                            ("prints-the-same.java", "prints the same on all"),
                            ("board-written-in.py", "ignores its input")]:
            text = shark("check", SOLUTIONS / "faults" / name).stdout
            self.assertIn(words, text)
            self.assertNotIn("istake", text)

    def test_a_program_that_always_prints_0_gets_a_step_and_no_name(self):
        tiny = (SOLUTIONS / "single/wrong-start-size.py").read_text().replace("= 3", "= 1")
        report = judge(self.write("tiny.py", tiny))
        self.assertEqual((report["mistakes"], report["observed"]["kind"]), ([], "stops-early"))

    def test_the_error_output_of_a_wrong_answer_is_shown(self):
        chatty = self.write("a.py", "import sys\nprint('size', 2, file=sys.stderr)\nprint(-1)")
        self.assertIn("| size 2", shark("check", chatty).stdout)

    def test_a_board_may_be_a_file_and_must_be_legal(self):
        right = SOLUTIONS / "right/heap.py"
        self.assertEqual(judge("--board", self.write("b.txt", "2\n1 9\n0 0"), right)["boards"], 1)
        self.refuses(shark("check", "--board", "19/07", right), "--board", "size 7")
        self.refuses(shark("check", "--board", "gone.txt", right), "gone.txt")
