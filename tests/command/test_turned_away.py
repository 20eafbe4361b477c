"""Programs that do not build as they are, or here: each is told why, and judged if it can be."""
import os
import shutil
import unittest

from harness import ENV, SOLUTIONS, Case, judge, shark

ONE = ("--board", "19/01")  # Its answer is 3.
ZERO_IN_JAVA = "public class Main { public static void main(String[] a) { %s } }"


class TurnedAway(Case):
    def with_tool(self, name, script):
        self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        return {"PATH": f"{self.folder}/bin:{ENV['PATH']}"}

    def is_mended(self, name, text, verdict, *words):
        report = judge(*ONE, self.write(name, text))
        self.assertEqual((report["verdict"], report["mended"]), ("CE", verdict), report)
        self.assertTrue(report["compiler_output"])
        for word in words:
            self.assertIn(word, " ".join(report["notes"]))

    def test_code_from_a_blog_is_judged_in_full(self):
        original = SOLUTIONS / "faults/start-from-loop-counters.py"
        copy = self.write("blog.py", original.read_text().replace("    ", "\u00a0 \u00a0 "))
        report, plain = judge(copy), judge(original)
        self.assertEqual((report["verdict"], report["mended"]), ("CE", "WA"))
        self.assertEqual(report["observed"], plain["observed"])
        text = shark("check", copy).stdout
        self.assertRegex(text, r"(?s)^Compile error.*no-break.*judged that: Wrong answer")

    def test_odd_spaces_in_each_language(self):
        self.is_mended("a.js", "console.\u200blog(3)", "AC", "line 1")
        self.is_mended("a.java", ZERO_IN_JAVA % "\n\u00a0System.out.print(3);", "AC", "line 2")
        self.is_mended("a.c", 'int main() {\u3000puts("3\u00a0"); }', "WA", "no-break")

    def test_visual_studio_and_missing_headers(self):
        self.is_mended("a.cpp", '#include "stdafx.h"\nint main() { int n[2]; memset(n, 0, 8);\n'
                       'scanf_s("%d", n); std::sort(n, n + 2); printf("%d", n[1] + 1); }',
                       "AC", "stdafx.h", "scanf_s", "<cstring>", "<algorithm>")
        self.is_mended("a.c", '#include <stdio.h>\nint main() { bool b = INT_MAX; int n;\n'
                       'scanf_s("%d", &n); printf("%d", n + b); }', "AC", "<stdbool.h>", "scanf_s")

    def test_a_plain_slip_gets_no_false_advice(self):
        for name, text in [("a.cpp", "int main() { return min; }"),
                           ("a.c", "int main() { return queue[0]; }")]:
            report = judge(self.write(name, text))
            self.assertEqual((report["verdict"], report["notes"]), ("CE", []))

    def test_a_global_named_like_a_function_of_the_library(self):
        self.is_mended("a.cpp", '#include <time.h>\n#include <cstdio>\nint time = 3;\n'
                       'int main() { printf("%d", time); }', "AC", '"time"')

    def test_a_java_class_beside_the_program(self):
        self.write("Fish.java", "package a;\nimport java.util.List;\n"
                   "public class Fish { static int n = List.of(1, 2, 3).size(); }")
        self.is_mended("Main.java", "package a;\n" + ZERO_IN_JAVA % "System.out.print(Fish.n);",
                       "AC", "Fish.java")

    def test_what_an_online_judge_takes_is_taken(self):
        for name, text in [
            ("a.mjs", "const fs = await import('fs'); console.log(fs ? 3 : 0)"),
            ("a.java", ZERO_IN_JAVA % 'System.out.print(Integer.getInteger("BOJ") * 3);'),
            ("b.js", "require('fs').readFileSync('dev/stdin'); console.log(3)"),
        ]:
            env = {"TMPDIR": str(self.write("a:b/c", "").parent), "FORCE_COLOR": "1"}
            report = judge(*ONE, "--no-hints", self.write(name, text), env=env)
            self.assertEqual((report["verdict"], report["notes"]), ("AC", []), report)

    def test_an_old_compiler_is_named(self):
        for tool, version, name in [("node", "v12.22.9", "a.js"),
                                    ("kotlinc", "info: kotlinc-jvm 1.3.31", "a.kt")]:
            env = self.with_tool(tool, f'case $1 in *-version) echo "{version}"; exit;; esac\n'
                                 ': >main.jar; ! grep -qs newer main.kt main.cjs')
            report = judge(self.write(name, "fun main() { newer }"), env=env)
            self.assertRegex(" ".join(report["notes"]), f"Your {tool} is old .version 1[2.]")

    def test_a_bare_main_on_an_older_java(self):
        javac = shutil.which("javac")
        env = self.with_tool("javac", f'case $1 in -version) echo javac 17.0.2;; '
                             f'*) exec {javac} "$@";; esac')
        report = judge(self.write("a.java", "class Main { void main() {} }"), env=env)
        self.assertEqual(report["verdict"], "CE")
        self.assertIn("needs Java 25", report["notes"][0])

    @unittest.skipUnless("BABYSHARK_JAVA_25" in os.environ, "needs Java 25")
    def test_a_bare_main_on_java_25(self):
        env = {"PATH": f"{os.environ['BABYSHARK_JAVA_25']}:{ENV['PATH']}"}
        report = judge(self.write("a.java", "void main() { IO.println(0); }"), env=env)
        self.assertEqual((report["verdict"], report["counterexample"]["output"]), ("WA", "0\n"))

    def test_our_own_trouble_is_no_compile_error(self):
        source = self.write("a.c", "int main() {}")
        env = self.with_tool("gcc", "echo 'a.c:1: warning: x' >&2; "
                             "echo 'ld: final link failed: No space left on device' >&2; exit 1")
        self.refuses(shark("check", source, env=env), "no room left")
        self.refuses(shark("check", source, env={"TMPDIR": "/no/such"}), "/no/such")

    def test_the_wrong_kind_of_file(self):
        self.refuses(shark("check", "a.swift", cwd=self.write("a.swift", "").parent),
                     "cannot build Swift", "check -- swift a.swift")
        self.refuses(shark("check", self.write("a.cs", "")), "cannot build C#", "check -- dotnet")
        env = self.with_tool("kotlinc", "exit 1")
        for name, text, words in [("a.c", "#include <iostream>\n", "Name the file .cpp"),
                                  ("a.py", "{\\rtf1\\ansi print(3)}", "rich text"),
                                  ("a.kt", "fun solve() {}", 'no "fun main"')]:
            report = judge(self.write(name, text), env=env)
            self.assertEqual(report["verdict"], "CE")
            self.assertIn(words, " ".join(report["notes"]))

    def test_a_compilers_line_keeps_its_reason(self):
        source = self.write("상어" * 30 + ".c", "int main() { return nothing; }")
        self.assertIn("undeclared", shark("check", source).stdout)
