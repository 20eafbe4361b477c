"""TLE comes only from the limit. A hang is explained while that is waited out."""
import json

from harness import BINARY, SOLUTIONS, Case, judge, run, shark
from terminal import InTerminal

RIGHT = (SOLUTIONS / "right/heap.py").read_text()
# Each takes well over a 64th of the limit, and then ends.
LONG = {
    "counter": "i = 0\nwhile i < 10**7: i += 1\n",
    "remainder": "t = 0\nwhile True:\n    t += 1\n    if t % 9000000 == 0: break\n",
    "helper": "def done(t): return t * 7 % 5000011 == 0\nt = 1\nwhile not done(t): t += 1\n",
    "sentinel": "work = [1] * 10**7 + [0]\ni = 0\nwhile work[i]: i += 1\n",
    "clock": "import time\nend = time.process_time() + 0.7\n"
             "while time.process_time() < end: pass\n",
}
ENDLESS = {
    "a.py": "n = int(input())\n\nwhile n >= 0: n %= 2",
    "a.js": "let n = 0;\n\nwhile (n >= 0) n *= 2;",
    "a.c": "int main() {\nvolatile int n = 0;\nwhile (n >= 0) n = n * 2; }",
    "a.cpp": "int main() {\nvolatile int n = 0;\nwhile (n >= 0) n = n * 2; }",
    "Main.java": "class Main { public static void main(String[] a) {\n"
                 "int n = 0;\nwhile (n >= 0) n *= 2; } }",
}
RECURSIVE = {
    "a.js": "const n = +require('fs').readFileSync(0, 'utf8')[0];\nfunction f(x) {\n"
            "  return f(x + 1) + 1; }\nconsole.log(f(n));",
    "a.cpp": '#include <cstdio>\nint f(int x) {\n  return f(x + 1); }\n'
             'int main() { int n; scanf("%d", &n); printf("%d", f(n)); }',
    "Main.java": "class Main {\nstatic int f(int x) {\n  return f(x + 1) + 1; }\n"
                 "public static void main(String[] a) {\n"
                 "  System.out.println(f(new java.util.Scanner(System.in).nextInt())); } }",
}


class Hangs(InTerminal, Case):
    def said(self, source):
        """On both streams, in order. The wait follows the explanation, however long that takes."""
        done = run(["sh", "-c", '"$0" check --time-limit 1 "$1" 2>&1', BINARY, source])
        return " ".join(done.stdout.split())

    def test_the_board_and_the_loop_come_before_the_verdict_in_each_language(self):
        for name, text in ENDLESS.items():
            self.assertRegex(self.said(self.write(name, text)),
                             r"^No verdict yet.* 2.2 board.* 1 s is still being waited out"
                             rf".*{name}:3 This seems to repeat.*\(TLE\).*after 1 s", name)

    def test_so_does_the_line_to_change(self):
        self.assertRegex(self.said(SOLUTIONS / "limits/continue-for-break.py"),
                         r":35 This seems to repeat.*:38 If it does not end.*\(TLE\)")

    def test_and_on_a_terminal_that_watches(self):
        self.write("a.py", ENDLESS["a.py"])
        self.open_terminal(BINARY, "check", "--watch", "--time-limit", "30", "a.py")
        self.sees("a.py:3 This seems to repeat")
        self.assertIn("No verdict yet", self.screen())
        self.write("a.py", "print(")
        self.sees("Compile error")
        self.assertNotIn("No verdict yet", self.screen())

    def test_no_hints_names_no_line_then_or_after(self):
        source = self.write("a.py", ENDLESS["a.py"])
        done = shark("check", "--no-hints", "--time-limit", "1", source)
        self.assertIn("No verdict yet", done.stderr)
        self.assertIn("still running after 1 s", " ".join(done.stdout.split()))
        self.assertNotRegex(done.stdout + done.stderr, r"a\.py:|line|while")

    def test_a_long_loop_is_waited_for(self):
        for name, loop in LONG.items():
            report = judge("--board", "19/01", self.write("a.py", loop + RIGHT))
            self.assertEqual((report["verdict"], report["cause"]), ("AC", None), name)

    def test_a_suspicion_that_proves_false_is_taken_back(self):
        source = self.write("a.py", LONG["clock"] + "print(7)")
        done = shark("check", "--json", "--board", "19/01", source)
        self.assertRegex(done.stderr, "(?s)No verdict yet.*It has ended after all")
        self.assertEqual(json.loads(done.stdout)["counterexample"]["output"], "7\n")

    def test_a_loop_made_of_a_missing_return_gets_that_line(self):
        # GCC takes it that the loop's only way out is never used. Clang makes a crash of it.
        source = ("#include <cstdio>\nvolatile int left = 3;\n"
                  "int hunt() {\n  while (true) if (--left == 0) break;\n}\n"
                  'int main() { hunt(); puts("1"); }\n')
        report = judge("--board", "19/00", "--time-limit", "0.5", self.write("a.cpp", source))
        self.assertEqual((report["verdict"], report["cause"]["line"]), ("TLE", 5))

    def test_a_long_run_is_waited_for_though_a_return_is_missing(self):
        source = ("#include <stdio.h>\n#include <time.h>\nint unused() {}\nint main() {\n"
                  "  while (clock() < CLOCKS_PER_SEC / 4) {}\n"
                  '  puts("1");\n}\n')
        self.assertEqual(judge("--board", "19/00", self.write("a.cpp", source))["verdict"], "AC")

    def test_endless_recursion_gets_its_line(self):
        for name, text in RECURSIVE.items():
            cause = judge("--board", "19/00", self.write(name, text))["cause"]
            self.assertEqual((cause["kind"], cause["line"]), ("endless-recursion", 3), name)
