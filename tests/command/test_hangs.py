"""A loop that will not end is told without waiting for the limit. One that is only long is not."""
from harness import SOLUTIONS, Case, judge, shark

RIGHT = (SOLUTIONS / "right/heap.py").read_text()
EARLY = "We stopped it before the time limit"
# Each takes well over a 64th of the limit that it is given below, and then ends.
LONG = {
    "counter": "i = 0\nwhile i < 10**7: i += 1\n",
    "countdown": "i = 10**7\nwhile i: i -= 1\n",
    "range": "for i in range(2 * 10**7): pass\n",
    "rare test": "i = 0\nwhile True:\n    i += 1\n"
                 "    if i % 100 == 0 and i > 5 * 10**6: break\n",
    "list": "work = [0] * 10**7\nwhile work: work.pop()\n",
    "clock": "import time\nend = time.process_time() + 0.7\n"
             "while time.process_time() < end: pass\n",
    "iterator": "work = iter(range(1, 10**7))\nwhile next(work, 0): pass\n",
    "iterator of pairs": "work = zip(range(10**7), range(10**7))\nwhile next(work, 0): pass\n",
    "sum with an iterator": "work = iter([0] * 10**7 + [1])\nwhile next(work) + 1 < 2: pass\n",
    "rounded clock": "import time\nend = int(time.process_time()) + 1\n"
                     "while int(time.process_time()) < end: pass\n",
}


class Hangs(Case):
    def test_an_endless_loop_is_stopped_early_in_each_language(self):
        for path in ("saved/waits-for-sealed-fish.py", "single/unreachable-hangs.cpp"):
            report = judge("--no-hints", SOLUTIONS / path)
            self.assertEqual(report["verdict"], "TLE")
            self.assertIn(EARLY, " ".join(report["notes"]), path)
        java = ("class Main { public static void main(String[] a) {\n"
                "int n = 0;\nwhile (n >= 0) n *= 2; } }")
        for name, text in (("Main.java", java), ("a.js", "let n = 0;\n\nwhile (n >= 0) n *= 2;")):
            path = self.write(name, text)
            printed = shark("check", "--no-hints", "--board", "19/00", path).stdout
            self.assertIn(EARLY + ": the loop on line 3", " ".join(printed.split()))

    def test_a_loop_made_of_a_missing_return_is_stopped_early(self):
        # GCC takes it that the loop's only way out is never used. Clang makes a crash of it.
        source = ("#include <cstdio>\nvolatile int left = 3;\n"
                  "int hunt() {\n  while (true) if (--left == 0) break;\n}\n"
                  'int main() { hunt(); puts("1"); }\n')
        report = judge("--board", "19/00", self.write("a.cpp", source))
        self.assertEqual((report["verdict"], report["cause"]["line"]), ("TLE", 5))
        self.assertIn(EARLY + ": a copy that has the return missing on line 5", report["notes"][0])

    def test_a_long_run_is_waited_for_though_a_return_is_missing(self):
        source = ("#include <stdio.h>\nint unused() {}\nint main() {\n"
                  "  for (volatile int i = 0; i < 200000000;) i = i + 1;\n"
                  '  puts("1");\n}\n')
        self.assertEqual(judge("--board", "19/00", self.write("a.cpp", source))["verdict"], "AC")

    def test_a_long_loop_is_waited_for(self):
        for name, loop in LONG.items():
            report = judge("--no-hints", "--board", "19/00", self.write("a.py", loop + RIGHT))
            self.assertEqual(report["verdict"], "AC", name)
