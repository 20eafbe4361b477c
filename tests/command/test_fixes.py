"""Tested fixes: found with the real tools, told with the right certainty, and given as patches."""
import subprocess

from harness import BINARY, ENV, ROOT, SOLUTIONS, Case, judge, run, shark
from programs import LATE, PYTHON, line_of

EXAMPLE = ROOT / "examples/first_try.py"


class Fixes(Case):
    def applied(self, path, *tool):
        """The file's bytes after the patch that `--format diff` prints for it."""
        patch = subprocess.run([BINARY, "check", "--format", "diff", path.relative_to(self.folder)],
                               cwd=self.folder, env=ENV, capture_output=True, check=False)
        self.assertEqual(patch.returncode, 1, patch.stderr)
        before = path.read_bytes()
        results = []
        for command in tool or (["patch", "-p1"], ["git", "apply"]):
            path.write_bytes(before)
            done = subprocess.run(command, input=patch.stdout, cwd=self.folder, check=False,
                                  capture_output=True)
            self.assertEqual(done.returncode, 0, (done, patch.stdout))
            results.append(path.read_bytes())
        self.assertEqual(len(set(results)), 1, results)
        return results[0]

    def test_each_language_gets_its_slip_undone(self):
        for name, right, wrong in (
                ("Main.java", "> size", ">= size"), ("shark-object.js", "shark.y = next.y;", ""),
                ("padded-board.c", "- 1;", "+ 1;"),
                ("bfs-per-fish.cpp", "total += best", "total = best")):
            with self.subTest(name):
                text = (SOLUTIONS / "right" / name).read_text()
                line = line_of(right, text)
                report = judge(self.write(name, text.replace(right, wrong, 1)))
                self.assertEqual(report["cause"]["certainty"], "tested")
                self.assertEqual(report["cause"]["line"], line if wrong else line - 1)
                self.assertTrue(report["fix"]["complete"])
                self.succeeds(run(["git", "apply"], report["fix"]["patch"], cwd=self.folder))
                self.assertEqual(judge("--no-hints", self.folder / name)["verdict"], "AC")

    def test_the_change_is_shown_only_on_request(self):
        path = self.write("a.py", LATE)
        plain = " ".join(shark("check", path).stdout.split())
        self.assertRegex(plain, r"a\.py:25 .* Tested: with a change here, it is accepted on all")
        self.assertNotIn("meals >= size", plain)
        shown = shark("check", "--fix", "--lang", "ko", path).stdout
        self.assertRegex(shown, r"검증됨(?s:.*)25 - +if meals > size.*\n +\+ +if meals >= size")
        self.assertEqual(path.read_text(), LATE)

    def test_a_patch_fits_the_file_as_it_was_saved(self):
        for name, encoding, end in (("a.py", "cp949", "\r\n"), ("내 풀이/a b.py", "utf-8-sig", "\n")):
            with self.subTest(encoding):
                # The first line and the last change too, and the last has no line end.
                wrong = LATE.replace("input()", "input('수: ')", 1) + "\nprint('끝')"
                path = self.write(name, wrong.replace("\n", end).encode(encoding))
                self.assertEqual(self.applied(path),
                                 (PYTHON + "\n").replace("\n", end).encode(encoding))

    def test_a_patch_that_would_spoil_the_encoding_is_refused(self):
        for saved in (LATE.encode("utf-16"), LATE.encode().replace(b"# ", b"# \xff ")):
            done = shark("check", "--format", "diff", self.write("a.py", saved))
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn("Save the file as UTF-8", done.stderr)

    def test_a_change_on_several_lines_names_them(self):
        text = PYTHON.replace("    total +=", "    print(row)\n    print(col)\n    total +=")
        self.assertEqual(judge(self.write("a.py", text))["cause"]["lines"], [23, 24])

    def test_a_fault_of_logic_comes_before_a_debug_print(self):
        text = LATE.replace("    total +=", "    print(row, col)\n    total +=")
        path = self.write("a.py", text.replace("            sea[i][j] = 0\n", ""))
        report = judge(path)
        self.assertEqual(report["cause"], report["fix"]["causes"][0])
        self.assertCountEqual([cause["line"] for cause in report["fix"]["causes"][:2]], [6, 25])
        self.assertEqual(report["fix"]["causes"][2]["kind"], "extra-output")
        problems = shark("check", "--format", "gcc", path).stdout
        self.assertCountEqual([line.split(":")[1] for line in problems.splitlines()],
                              ["6", "22", "25"])
        self.assertIn("it takes 3 changes", problems)
        self.assertEqual(shark("check", path).stdout.split("\n\n")[2].count("Hint:"), 3)

    def test_a_part_of_a_fix_is_called_so(self):
        # No edit turns a rule about the biggest fish into one about the nearest.
        text = PYTHON.replace("total += moves", "total += moves if size < 4 else len(food)")
        report = judge(self.write("a.py", text.replace("(moves + 1, y", "(moves + 2, y")))
        fix = report["fix"]
        self.assertEqual((report["cause"]["line"], report["cause"]["certainty"], fix["complete"]),
                         (18, "tested", False))
        self.assertLess(fix["passed_before"], fix["passed"])
        self.assertLess(fix["passed"], fix["boards"])

    def test_what_no_edit_mends_is_only_suspected_or_seen(self):
        report = judge(SOLUTIONS / "faults/one-flood.py")
        self.assertEqual((report["cause"]["certainty"], report["fix"]), ("suspected", None))
        report = judge(self.write("a.py", "import no_such_module\n" + PYTHON))
        self.assertEqual((report["cause"]["certainty"], report["fix"]), ("seen", None))

    def test_a_slip_is_told_though_other_faults_hide_its_effect(self):
        text = PYTHON.replace("sea[i][j] = 0", "sea[i][j] == 0").replace("(total)", "(len(seen))")
        cause = judge(self.write("a.py", text.replace("total += moves", "pass")))["cause"]
        self.assertEqual((cause["line"], cause["kind"]), (7, "compared-not-assigned"))

    def test_a_program_that_reads_no_board_is_not_mended_by_luck(self):
        report = judge(SOLUTIONS / "faults/board-written-in.py")
        self.assertEqual((report["cause"]["kind"], report["fix"]), ("ignores-input", None))

    def test_a_file_that_does_not_build_has_no_complete_fix(self):
        report = judge(self.write("a.py", LATE.replace("total += moves", "total\u00a0+= moves")))
        self.assertEqual((report["verdict"], report["cause"]["line"], report["fix"]["complete"]),
                         ("CE", 25, False))

    def test_candidates_get_the_local_input_file(self):
        text = "import sys\nsys.stdin = open('C:/boj/in.txt')\n" + LATE
        fix = judge(self.write("a.py", text))["fix"]
        self.assertTrue(fix["complete"])
        self.assertEqual([cause["line"] for cause in fix["causes"]], [27])

    def test_one_core_gives_the_same_fix(self):
        self.assertEqual(judge("--jobs", "1", EXAMPLE)["fix"], judge(EXAMPLE)["fix"])

    def test_no_hints_searches_for_nothing(self):
        self.assertIsNone(judge("--no-hints", EXAMPLE)["fix"])
        self.refuses(shark("check", "--fix", "--no-hints", EXAMPLE), "--fix", "--no-hints")
        self.refuses(shark("check", "--format", "diff", "--board", "19/00", EXAMPLE), "--board")
