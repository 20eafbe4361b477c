"""A program that cannot be traced still gets its verdict, and is told that tracing failed."""
import os
import shutil

from harness import ENV, SOLUTIONS, Case, judge

ONE = ("--board", "19/01")  # Its answer is 3.
# Each prints the value of an expression in `n`, which is 1, after some statements.
FORMS = {
    "a.py": "n, shark = 1, 9\n{}\nprint({})",
    "a.js": "let n = 1, shark = 9;\n{}\nconsole.log({});",
    "a.c": '#include <stdio.h>\nint main() {{ int n = 1, shark = 9;\n{}\nprintf("%d", {}); }}',
    "Main.java": "class Main {{ public static void main(String[] a) {{ int n = 1, shark = 9;\n{}\n"
                 "System.out.println({}); }} }}",
}


class Untraced(Case):
    def assert_told(self, name, text, sentence, **options):
        report = judge(self.write(name, text), **options)
        self.assertEqual(report["verdict"], "WA", report)
        self.assertIn(sentence, " ".join(report["notes"]), name)

    def test_a_source_that_is_too_large(self):
        for name, form in FORMS.items():
            self.assert_told(name, form.format("n = n * 1;\n" * 4000, "n"), "too large to trace")
        # A method of Java's has a limit of its own.
        self.assert_told("Main.java", FORMS["Main.java"].format("n = n * 1 + 0;\n" * 2400, "n"),
                         "too large to trace")

    def test_a_source_that_is_too_deep(self):
        for name, terms in [("a.py", 600), ("a.js", 3000), ("a.c", 600)]:
            self.assert_told(name, FORMS[name].format("", " * ".join("n" * terms)), "too deeply")

    def test_a_right_program_is_told_too(self):
        text = (SOLUTIONS / "right/heap.py").read_text() + "def unused():\n" + "    a = 1\n" * 7000
        report = judge(*ONE, self.write("a.py", text))
        self.assertEqual((report["verdict"], len(report["notes"])), ("AC", 1))
        self.assertIn("too large to trace", report["notes"][0])

    def test_a_copy_that_does_not_build(self):
        self.write("bin/g++", '#!/bin/sh\ncase "$*" in *traced*) exit 1;; esac\n'
                   f'exec {shutil.which("g++", path=os.defpath)} "$@"').chmod(0o755)
        self.assert_told("a.cpp", FORMS["a.c"].format("", "n"), "Tracing failed: our copy",
                         env={"PATH": f"{self.folder}/bin:{ENV['PATH']}"})

    def test_a_copy_that_ends_in_another_way(self):
        self.assert_told("a.py", "print(1 + any('babyshark' in name for name in dir()) + 70)",
                         "did not end as the program does")

    def test_a_line_that_the_copy_has_to_leave_out(self):
        text = FORMS["a.c"].format("struct { int bit : 2; } bits;\nbits.bit = 1;", "n")
        self.assert_told("a.cpp", text, "Tracing failed on these lines")
