"""Failures that are no fault of logic are told as what they are."""
import os
import unittest

from harness import SOLUTIONS, Case, judge, shark

JAVASCRIPT = (SOLUTIONS / "right/shark-object.js").read_text()
CPP = (SOLUTIONS / "right/sorted-candidates.cpp").read_text()


class PlainReasons(Case):
    def assert_cause(self, report, kind, line, words):
        cause = report["cause"] or {}
        self.assertEqual((cause.get("kind"), cause.get("line")), (kind, line), report)
        self.assertIn(words, cause["evidence"][0])

    def test_a_module_beside_the_program(self):
        for name in ("helper.py", "grid/moves.py", "helper.js"):
            self.write(name, "")
        for name, text, module in [("a.py", "import sys\nimport helper", "helper"),
                                   ("b.py", "\nfrom grid.moves import UP", "grid.moves"),
                                   ("a.js", "\nrequire('./helper')", "./helper"),
                                   ("a.mjs", "\nimport a from './helper.js'", "./helper.js")]:
            self.assert_cause(judge(self.write(name, text)), "needs-other-file", 2,
                              f"needs {module}, which is in another file")
        misspelt = judge(self.write("c.py", "import colections"))
        self.assertEqual((misspelt["cause"]["kind"], misspelt["notes"]), ("crash", []))

    def test_a_header_or_a_package_beside_the_program(self):
        self.write("shark.h", "")
        self.write("src/common/Point.java", "package common; public class Point {}")
        for name, text, needed in [
            ("a.cpp", '\n#include "shark.h"\nint main() {}', "shark.h"),
            ("src/week3/Main.java", "package week3;\nimport common.Point;\n"
             "class Main { public static void main(String[] a) { Point p; } }", "common.Point"),
        ]:
            report = judge(self.write(name, text))
            self.assertEqual(report["verdict"], "CE")
            self.assertIn(f"Line 2 needs {needed}, which is in another file", report["notes"][-1])

    def test_a_program_that_sleeps(self):
        report = judge("--time-limit", "0.5", "--board", "19/00",
                       self.write("a.py", "import time\ntime.sleep(999)"))
        self.assertEqual((report["verdict"], report["cause"]), ("TLE", None))
        self.assertEqual(len(report["notes"]), 1)
        self.assertIn("Look for a sleep", report["notes"][0])

    def test_an_answer_that_is_written_to_a_file(self):
        files = ('#include <cstdio>\nvoid* in = freopen("shark.in", "r", stdin);\n'
                 'void* out = freopen("shark.out", "w", stdout);\n')
        report = judge(self.write("a.cpp", files + CPP))
        self.assert_cause(report, "answer-to-file", 3, "to the file shark.out")
        self.assertIn("opens the local file shark.in", report["notes"][0])

    def test_a_local_file_is_noted_even_if_a_comment_names_standard_input(self):
        text = "// '/dev/stdin'\nconsole.log(require('fs').readFileSync('./in2.txt').length)"
        self.assertIn("opens the local file ./in2.txt", judge(self.write("a.js", text))["notes"][0])

    def test_input_that_is_split_only_on_crlf(self):
        start = ("const [head, ...rest] = require('fs').readFileSync(0, 'utf8').split('\\r\\n');\n"
                 "{ const given = [parseInt(head), ...rest].join('\\n');\n"
                 "const require = () => ({ readFileSync: () => given });\n")
        self.assert_cause(judge(self.write("a.js", start + JAVASCRIPT + "}")), "splits-on-crlf", 1,
                          "when their lines end in \\r\\n")
        innocent = judge(self.write("b.js", "const end = '\\r\\n'; console.log(0);"))
        self.assertNotIn("splits-on-crlf", str(innocent))

    def test_a_right_answer_with_a_status_other_than_zero(self):
        source = self.write("a.c", '#include <stdio.h>\nint main() { puts("1"); return 3; }')
        for flags in (["--no-hints", source], ["--", "sh", "-c", "echo 1; exit 3"]):
            report = judge("--board", "19/00", *flags)
            self.assertIn("is right, but it ends with status 3", " ".join(report["notes"]))

    def test_another_problems_solution(self):
        report = judge(SOLUTIONS / "faults/another-problem.js")
        self.assertEqual((report["cause"], report["mistakes"]), (None, []))
        self.assertIn("another problem", report["notes"][0])

    def test_nodes_error_is_shown_and_not_its_own_frames(self):
        source = self.write("a.js", "console.error('debug\\n'.repeat(300));\n"
                            "function f() { if (!f.x) throw new Error('no route'); }\nf();")
        for words in ([source], ["--", "node", source]):
            text = shark("check", "--no-hints", *words).stdout
            self.assertIn("| Error: no route", text)
            self.assertNotIn("node:internal", text)
        self.assertIn("Error: no route.", judge(source)["cause"]["evidence"][0] + ".")

    def test_long_korean_output_is_clipped_between_characters(self):
        for shift in range(3):
            source = self.write("a.py", f"print('x' * {shift} + '거리' * 9000)")
            output = judge("--no-hints", "--board", "19/00", source)["counterexample"]["output"]
            self.assertEqual(set(output) - set("x.\n"), set("거리"))

    @unittest.skipUnless("BABYSHARK_FULL" in os.environ, "needs rustc")
    def test_a_rust_module_beside_the_program(self):
        self.write("grid.rs", "")
        report = judge(self.write("a.rs", "mod grid;\nfn main() {}"))
        self.assertIn("Line 1 needs grid,", report["notes"][0])
