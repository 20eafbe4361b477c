"""Files as people save them, and what `check` prints."""
import json

from harness import BINARY, SOLUTIONS, TIE, Case, judge, shark
from programs import PYTHON

RIGHT_C = (SOLUTIONS / "right/padded-board.c").read_text()
WRONG_C = SOLUTIONS / "single/equal-is-food.c"

# These give 0 on every board, so that the check ends at once: an answer shows that they were
# built and run.
SAVED = {
    "아기 상어.java": 'package 백준.골드;\nclass Fish {}\npublic class 아기상어 { // 상어\n'
    ' public static void main(String[] a) { System.out.println(0); } }',
    "Other.java": 'import java.io.*;\npublic class Main { public static void main(String[] a)'
    ' throws Exception { System.setIn(new FileInputStream("res/입력.txt"));'
    ' System.out.println(System.in.read() > 0 ? 0 : 1); } }',
    "queue.py": '# -*- coding: cp949 -*-\nimport queue, sys  # 상어\n'
    'sys.stdin = open("C:/Users/me/in.txt")\nprint(0 * int(input()))',
    "joined.py": 'import os\nf = open(os.path.join(os.path.dirname(__file__), "a", "b" + ".txt"))\n'
    'print(0 * int(f.readline()))',
    "a.js": "const t = require('fs').readFileSync('dev/stdin'); console.log(t.length && 0)",
    "b.js": "import fs from 'fs'; console.log(fs.readFileSync('/dev/stdin').length && 0)",
    "old.CPP": '#include <cstdlib>\n#include <cstdio>\n#include <vector>\nusing namespace std;\n'
    'int size; // 크기\nint main() { freopen("input.txt", "r", stdin);'
    ' printf("%d", scanf("%d", &size) - 1); system("pause"); }',
}


class Check(Case):
    def test_files_as_people_save_them(self):
        for name, text in SAVED.items():
            self.write(name, text.encode("cp949"))
        done = shark("check", "--json", "--no-hints", self.folder)
        reports = {r["file"].split("/")[-1]: r for r in map(json.loads, done.stdout.splitlines())}
        self.assertEqual(sorted(reports), sorted(SAVED))
        for name, report in reports.items():
            self.assertEqual(report["verdict"], "WA", report)
            self.assertEqual(report["counterexample"]["output"].strip(), "0", report)
            local = any("online judge would not" in note for note in report["notes"])
            self.assertEqual(local, name not in ("아기 상어.java", "a.js", "b.js"), name)
            self.assertEqual((self.folder / name).read_bytes(), SAVED[name].encode("cp949"))
        self.assertRegex(" ".join(reports["old.CPP"]["notes"]), r"pause.*C\+\+14")
        self.assertEqual(len(list(self.folder.iterdir())), len(SAVED))

    def test_a_source_in_utf_16_keeps_every_character(self):
        source = self.write("a.py", "print(len('상어🦈'), '🦈')".encode("utf-16"))
        report = judge("--no-hints", "--board", "19/00", source)
        self.assertEqual(report["counterexample"]["output"], "3 🦈\n")

    def test_a_redirect_that_only_a_local_file_turns_on_is_left_off(self):
        guard = ('#include <stdio.h>\n__attribute__((constructor)) void local(void) {\n'
                 ' if (fopen("input.txt", "r")) freopen("output.txt", "w", stdout); }\n')
        report = judge(self.write("guard.c", guard + RIGHT_C))
        self.assertEqual((report["verdict"], report["notes"]), ("AC", []))

    def test_a_file_beside_the_source_holds_each_runs_own_board(self):
        start = "import os, sys\nsys.stdin = open(os.path.dirname(__file__) + '/in.txt')\n"
        report = judge(self.write("near.py", start + (SOLUTIONS / "right/heap.py").read_text()))
        self.assertEqual(report["verdict"], "AC", report)

    def test_a_source_given_to_solve_is_pointed_to_check(self):
        self.refuses(shark(WRONG_C), "babyshark check")
        done = shark(self.write("sample.py", "board = [[1, 9], [0, 0]]\n"))
        self.assertEqual(done.stdout, "1\n")
        self.assertIn("babyshark check", done.stderr)

    def test_prints_after_the_answer_and_odd_spellings(self):
        report = judge("--", "sh", "-c", f"{BINARY}; echo size 77")
        self.assertEqual([mistake["id"] for mistake in report["mistakes"]], ["debug-output"])
        text = shark("check", "--", "sh", "-c", f"printf %02d $({BINARY})").stdout
        self.assertIn("written another way", text)
        self.assertNotIn("mistake", text)

    def test_rivals_that_no_board_tells_apart_are_not_named(self):
        # It counts the meals of a shark that no wall stops, for either of two reasons.
        count = ("explain --json --mistake ignores-walls | sed 's/.*mistaken//' |"
                 "grep -o row | wc -l")
        report = judge("--", "sh", "-c", f"{BINARY} {count}")
        self.assertEqual([mistake["id"] for mistake in report["mistakes"]], ["one-second-per-meal"])
        self.assertLessEqual({"ignores-walls", "unreachable-is-free"},
                             set(sum(report["diagnosis"]["rivals"], [])))

    def test_compile_errors_get_hints(self):
        source = self.write("mine.cpp", "#include <ctime>\nint time;\n"
                            "int main() { int a[2]; memset(a, 0, 8); std::sort(a, a + 2); }")
        report = judge(source)
        self.assertEqual((report["verdict"], report["mistakes"]), ("CE", []))
        self.assertIn("mine.cpp:2", report["compiler_output"])
        self.assertRegex(" ".join(report["notes"]), '<algorithm>.*<cstring>.*"time"')
        self.assertEqual(judge(self.write("bad.py", "print("))["verdict"], "CE")

    def test_a_missing_return_is_shown_beside_the_failure(self):
        source = self.write("f.cpp", "#include <cstdio>\nint f() { puts(\"0\"); }\n"
                            "int main() { f(); }")
        notes = " ".join(judge("--time-limit", "0.2", source)["notes"])
        self.assertIn("-Wreturn-type", notes)

    def test_no_hints_gives_no_line_in_any_format(self):
        source = self.write("study/kim/16236.cpp", "int *volatile p;\nint f() {}\n"
                            "int main() {\n  return *p;\n}\n")
        self.write("study/lee/16236.c", "// The secret\n" + RIGHT_C)
        report = judge("--no-hints", source)
        self.assertEqual((report["verdict"], report["cause"], report["notes"]), ("RE", None, []))
        self.assertRegex(shark("check", "--no-hints", "--format", "gcc", source).stdout,
                         r"^\S+:1: error: On this 2.2 board[^\n]*\n$")
        page = self.folder / "a.html"
        shark("group", "--no-hints", "--html", page, self.folder / "study")
        self.assertIn("Accepted", page.read_text())
        self.assertNotRegex(page.read_text(), "The secret|volatile|blamed\"")

    def test_a_sanitizer_points_to_the_line(self):
        report = judge(self.write("p.c", "int *volatile p;\nint main() {\n  return *p;\n}\n"))
        self.assertEqual(report["verdict"], "RE")
        self.assertRegex(report["notes"][0], r"line 3 .*return \*p;")

    def test_a_missing_compiler_is_our_trouble(self):
        self.refuses(shark("check", WRONG_C, env={"PATH": str(self.folder)}), "apt install gcc")
        self.refuses(shark("check", "--", "no-such-program"), "no-such-program")

    def test_the_report_fits_a_screen_and_its_command_works(self):
        saved = self.folder / "board.txt"
        done = shark("check", "--save", saved, WRONG_C)
        self.assertEqual(done.returncode, 1)
        self.assertLessEqual(len(done.stdout.splitlines()), 40)
        self.assertIn("\n" + saved.read_text(), done.stdout)
        _, board, _, _, *args = done.stdout.splitlines()[-1].split()
        self.assertIn("With the mistake", shark(*args, stdin=board).stdout)
        self.assertNotIn("Mistake", shark("check", "--no-hints", WRONG_C).stdout)

    def test_a_blank_first_line_is_accepted_with_a_note(self):
        for start, notes in (("print()\n", 1), ("", 0)):
            report = judge("--no-hints", self.write("a.py", start + PYTHON))
            self.assertEqual(report["verdict"], "AC")
            self.assertEqual(sum("stricter judge" in note for note in report["notes"]), notes)

    def test_a_folder_gets_one_table_whatever_is_in_it(self):
        self.write("kim/a|b<i>*.c", RIGHT_C)
        self.write("lee/broken.c", "int main( {")
        self.write("README.md", "not a solution")
        self.write("park/a.swift", "")
        self.write(".old/a.c", "")
        done = shark("check", "--format", "markdown", "gone.c", ".", cwd=self.folder)
        self.assertEqual(done.returncode, 2)
        rows = done.stdout.splitlines()
        self.assertIn("| gone.c | C | Not judged |", rows[2])
        self.assertIn(r"| ./kim/a\|b&lt;i&gt;\*.c | C | Accepted (AC) |", rows[3])
        self.assertIn("Compile error", rows[4])
        self.assertEqual(rows[-1], "1 of 3 accepted.")
        self.assertRegex(done.stderr, r"a.swift was skipped: .*Swift.*\n.*\.old was skipped")

    def test_a_groups_own_tests(self):
        picky = self.write("picky.sh", "t=$(cat); case $t in *'6 6 9 5'*) echo -1;; "
                           f"*) echo \"$t\" | {BINARY};; esac")
        self.write("tests/a.in", "1 2 3 4\r\n6 6 9 5\r\n0 0 0 0\r\n1 0 0 0")
        report = judge("--no-hints", "--tests", self.folder / "tests", "--", "sh", picky,
                       BINARY)
        self.assertIn("6 6 9 5", report["counterexample"]["input"])
        self.write("tests/b.in", TIE.replace("2", "7"))
        self.refuses(shark("check", "--tests", self.folder / "tests", WRONG_C), "b.in", "size 7")
