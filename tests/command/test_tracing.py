"""What is seen of a program's own run. tests/solutions/faults has the lines to change."""
import functools
import json
import sys

import harness
from harness import BUILD, NO_SEARCH, ROOT, SOLUTIONS, TRACED, Case, run

judge = functools.partial(harness.judge, env=NO_SEARCH)
shark = functools.partial(harness.shark, env=NO_SEARCH)
# It has a tie, a detour, and growth that opens a wall.
BOARD = "40102/03300/10901/03020/20013"
PYTHON = (SOLUTIONS / "right/heap.py").read_text()


def as_seen(meals):
    return [[meal[field] for field in ("row", "col", "time", "size")] for meal in meals]


class Tracing(Case):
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

    def test_a_right_program_has_the_true_meals_or_none_and_no_breach(self):
        # Each of these invites a misreading: a size less one, a clock in halves, a tidying scan.
        odd = [PYTHON.replace("found = hunt(r, c, size)", "found = hunt(r, c, size - 1)").replace(
                   "0 < sea[r][c] < size", "0 < sea[r][c] <= size").replace(
                   "sea[nr][nc] <= size", "sea[nr][nc] - 1 <= size"),
               PYTHON.replace("answer += d", "answer += 2 * d")
               .replace("(answer)", "(answer // 2)"),
               PYTHON.replace("sea[r][c] = 0", "sea[r][c] -= sea[r][c]; eaten.add((r, c))")
               .replace("while True:", "eaten = set()\nwhile True:")
               .replace("print(", "for r, c in sorted(eaten):\n    sea[r][c] = 0\nprint(")]
        paths = [self.write(f"{index}.py", text) for index, text in enumerate(odd)]
        paths += [path for path in sorted(SOLUTIONS.glob("right/*")) if path.suffix in TRACED]
        for seed, path in enumerate(paths):
            board = shark("gen", "mixed", "--size", "5", "--seed", seed).stdout
            truth = as_seen(json.loads(shark("explain", "--json", stdin=board).stdout)["meals"])
            with self.subTest(path.name):
                report = judge("--board", self.write("board.txt", board), path)
                observed = report["observed"] or {"meals": None, "kind": None}
                self.assertEqual((report["verdict"], report["cause"], observed["kind"]),
                                 ("AC", None, None))
                seen = as_seen(observed["meals"]) if observed["meals"] is not None else truth
                known = [[None if own is None else true for own, true in zip(*pair)]
                         for pair in zip(seen, truth)]
                self.assertEqual((len(seen), seen), (len(truth), known))

    def test_the_report_quotes_the_line_and_uses_the_learners_names(self):
        text = shark("check", SOLUTIONS / "faults/start-from-loop-counters.py").stdout
        self.assertRegex(text, r"Meal +Cell +answer +size")
        self.assertIn("32 | shark = (i, j)", text)
        self.assertLessEqual(len(text.splitlines()), 40)

    def test_the_cause_comes_first_with_the_values_that_were_seen(self):
        text = " ".join(shark("check", "examples/first_try.py", cwd=ROOT).stdout.split())
        self.assertRegex(text, r"examples/first_try.py:15 The search stops at the first fish.*"
                         r"15 \| return distance.*"
                         r"\(2,0\) is at the same distance.*Your program's meals")

    def test_evidence(self):
        for name, words in [
            ("single/eats-own-marker.c", "as 9, where the board should hold 0"),
            ("single/wrong-start-size.py", "should be 2, but line"),
            ("faults/marks-cleared-in-part.c", "in an earlier search"),
            ("faults/trip-plus-one-is-sentinel.cpp", "with 100."),
            ("faults/one-trip-lost.java", "with 137."),
        ]:
            self.assertIn(words, " ".join(judge(SOLUTIONS / name)["cause"]["evidence"]), name)

    def test_a_named_mistake_has_its_line_and_a_hint_that_fits_the_code(self):
        named, = judge(SOLUTIONS / "faults/sorted-result-discarded.py", env={})["mistakes"]
        self.assertEqual((named["id"], named["line"]), ("tie-by-search-order", 30))
        self.assertIn("returns a new list", named["hint"])
        several = judge(SOLUTIONS / "several/first-found-running-count-trace.py")["mistakes"]
        self.assertEqual([named["line"] for named in several], [22, 27, 28])

    def test_a_search_in_a_comparator_and_a_small_infinity_each_get_their_line(self):
        report = judge("--time-limit", "30", SOLUTIONS / "faults/no-route-is-100.cpp")
        self.assertEqual((report["cause"]["line"], report["waste"]["line"]), (9, 38))
        self.assertIn("`NO_ROUTE` as 100, a value from line 9.", report["cause"]["evidence"][1])
        self.assertRegex(report["waste"]["evidence"][0],
                         r"It made \d{3} searches for \d+ meals\.")

    def test_needless_work_in_an_accepted_program_gets_one_line(self):
        report = judge(SOLUTIONS / "right/bfs-per-fish.cpp")
        self.assertEqual((report["verdict"], report["cause"], report["waste"]["kind"]),
                         ("AC", None, "repeated-search"))
        self.assertIsNone(judge(SOLUTIONS / "right/heap.py")["waste"])

    def test_with_no_cause_it_says_so(self):
        text = shark("check", "--", sys.executable, "-c", "print(input())").stdout
        self.assertIn("We could not find the line to change.", text)

    def test_a_run_that_ends_another_way_when_traced_is_not_shown(self):
        shy = PYTHON + "\nif any('babyshark' in name for name in dir()): print(-1)\n"
        report = judge("--board", BOARD, self.write("shy.py", shy))
        self.assertEqual((report["verdict"], report["observed"]), ("AC", None))

    def test_a_run_past_the_cap_is_not_shown(self):
        for rounds, is_capped in (30, False), (900, True):
            source = f"for i in range({rounds}):\n for j in range(900): pass\n" + PYTHON
            path = self.write("long.py", source)
            events = run([BUILD / "tests/record_trace", path, BOARD]).stdout
            self.assertEqual(events.endswith("#\n"), is_capped)
            report = judge("--board", BOARD, path)
            self.assertEqual((report["verdict"], report["observed"] is None), ("AC", is_capped))

    def test_a_hang_shows_its_loop_and_the_value_that_keeps_it_going(self):
        stuck = PYTHON + "\nleft = 3\nwhile left > 0:\n    other = left - 1\n"
        report = judge("--time-limit", "0.5", "--board", "19/00", self.write("stuck.py", stuck))
        loop = stuck.count("\n") - 1
        self.assertEqual((report["observed"]["kind"], report["cause"]["line"]), ("hang", loop))
        self.assertIn(f"On line {loop}, `left` was 3.", report["cause"]["evidence"])

    def test_plain_symptoms_are_said_plainly_and_get_no_name(self):
        for name, words in [("prints-nothing.py", "prints nothing on any"),
                            ("prints-the-same.java", "prints the same on all"),
                            ("board-written-in.py", "was not seen to read")]:
            text = " ".join(shark("check", SOLUTIONS / "faults" / name).stdout.split())
            self.assertIn(words, text)
            self.assertNotIn("istake", text)

    def test_a_program_that_always_prints_0_gets_a_step_and_no_name(self):
        tiny = (SOLUTIONS / "single/wrong-start-size.py").read_text().replace("= 3", "= 1")
        report = judge(self.write("tiny.py", tiny))
        self.assertEqual((report["mistakes"], report["observed"]["kind"]), ([], "stops-early"))

    def test_the_error_output_of_a_wrong_answer_is_shown(self):
        noisy = self.write("a.py", "import sys\nprint('size', 2, file=sys.stderr)\nprint(-1)")
        self.assertIn("| size 2", shark("check", noisy).stdout)

    def test_a_board_may_be_a_file_and_must_be_legal(self):
        right = SOLUTIONS / "right/heap.py"
        self.assertEqual(judge("--board", self.write("b.txt", "2\n1 9\n0 0"), right)["boards"], 1)
        self.refuses(shark("check", "--board", "19/07", right), "--board", "size 7")
        self.refuses(shark("check", "--board", "gone.txt", right), "gone.txt")

    def test_the_right_fish_from_a_wrong_start_is_not_called_a_wrong_meal(self):
        printed = shark("check", SOLUTIONS / "faults/start-never-found.js").stdout
        self.assertRegex(printed, r"\(1,1\) +2 +2  first wrong time")

    def why(self, name, board, cell):
        report = judge("--board", board, "--why", cell, SOLUTIONS / "faults" / name)
        return report["why"][0]["program"]

    def test_why_calls_a_comprehension_by_its_variable(self):
        self.assertIn("in `food`", " ".join(self.why("fish-list-farthest.py", "11/09", "0,1")))

    def test_why_says_once_that_a_fish_was_passed_over(self):
        sentences = self.why("marks-late.cpp", "0111/1191/1110/1011", "3,0")
        self.assertGreater(sum("`fishes`" in each for each in sentences), 1)
        self.assertEqual(len(sentences), len(set(sentences)))
