"""Programs that make life hard for a host are judged as they would be alone."""
from harness import BUILD, SOLUTIONS, Case, judge

PYTHON = (SOLUTIONS / "right/heap.py").read_text()
JAVA = (SOLUTIONS / "right/Main.java").read_text()
JAVASCRIPT = (SOLUTIONS / "right/shark-object.js").read_text()
EVERY_BOARD = 2750


def java_around(body):
    """The right program, with a main of ours that calls its own as solve()."""
    return JAVA.replace("public static void main(",
                        "public static void main(String[] a) throws Exception { %s }\n"
                        "static void solve(" % body)


# Each costs no more than any other program.
HOSTED = {
    "exits.py": PYTHON + "\nexit()\nprint(1)",
    "descriptor.py": "import sys\nsys.stdin = open(0)\n" + PYTHON,
    "thread.py": "import threading\n"
                 f"threading.Thread(target=exec, args=({PYTHON!r}, {{}})).start()",
    "builtins.py": "import builtins\nassert not hasattr(builtins, 'k')\nbuiltins.k = 1\n" + PYTHON,
    "Exits.java": java_around("solve(a); System.exit(0); System.out.println(1);"),
    "Packaged.java": "package babyshark;\n" + JAVA,
    "Threads.java": java_around("new Thread(() -> { try { solve(a); System.out.close(); }"
                                " catch (Exception e) {} }).start();"),
    "exits.js": "if (globalThis.k) throw 1; k = 1;\n" + JAVASCRIPT
                + "\nprocess.exit(); console.log(1)",
    "readline.js": "const got = []; require('readline').createInterface({input: process.stdin})"
                   ".on('line', (line) => got.push(line)).on('close', () => {"
                   " const require = () => ({readFileSync: () => got.join('\\n')});\n"
                   + JAVASCRIPT + "})",
    "module.js": "import fs0 from 'fs'; const require = () => fs0;\n" + JAVASCRIPT,
}


class Hosts(Case):
    def test_what_a_host_copes_with(self):
        for name, text in HOSTED.items():
            with self.subTest(name):
                # That gives 45 s for all boards, which is too little for a process each.
                report = judge("--time-limit", "20", self.write(name, text))
                self.assertEqual((report["verdict"], report["notes"]), ("AC", []), report)
                self.assertGreater(report["boards"], EVERY_BOARD)

    def test_state_that_is_left_behind_changes_neither_verdict_nor_name(self):
        leak = "import sys\nif hasattr(sys, 'k'): print(-1); exit()\nsys.k = 1\n"
        wrong = (SOLUTIONS / "single/grows-by-fish-size.py").read_text()
        report = judge(self.write("leak.py", leak + wrong))
        self.assertEqual([m["id"] for m in report["mistakes"]], ["grows-by-fish-size"])
        self.assertEqual((report["verdict"], report["unstable"]), ("WA", False))
        self.assertNotEqual(report["counterexample"]["output"], "-1\n")

    def test_a_status_other_than_zero_counts_on_any_board(self):
        for name, text in {
            "status.py": PYTHON.replace("int(input())", "int(input()); n == 13 and exit(3)"),
            "Status.java": java_around("System.in.mark(9); int tens = System.in.read(),"
                                       " ones = System.in.read(); System.in.reset(); solve(a);"
                                       " if (tens == '1' && ones == '3') System.exit(3);"),
        }.items():
            failure = judge("--no-hints", self.write(name, text))["counterexample"]
            self.assertEqual((failure["exit"], failure["input"][:3]), (3, "13\n"), name)

    def test_a_byte_that_is_never_flushed_is_not_flushed_for_it(self):
        thirteen = ("System.in.mark(9); int tens = System.in.read(), ones = System.in.read();"
                    " System.in.reset(); if (tens != '1' || ones != '3') { solve(a); return; }")
        bytewise = ("java.io.PrintStream real = System.out;"
                    " System.setOut(new java.io.PrintStream(new java.io.OutputStream() {"
                    " public void write(int b) { if (b != 10) real.write(b); } })); solve(a);")
        report = judge("--no-hints", self.write("Bytes.java", java_around(thirteen + bytewise)))
        self.assertEqual((report["verdict"], report["counterexample"]["output"]), ("WA", ""))

    def test_a_prototype_does_not_outlive_its_board(self):
        # It defines the method on most boards, and needs it on one size that is never run alone.
        text = ("const text = require('fs').readFileSync(0, 'utf8');\n"
                "if (text.startsWith('13')) [].last(); else Array.prototype.last = () => 0;\n"
                "{ const require = () => ({ readFileSync: () => text });\n" + JAVASCRIPT + "}")
        self.assertEqual(judge("--no-hints", self.write("a.js", text))["verdict"], "RE")

    def test_a_board_whose_answer_is_zero_is_run_alone(self):
        # It prints a 0 only where open() is not Python's own, as in a host.
        text = ("show = print\n"
                "def print(answer): (answer or open.__name__ != 'open') and show(answer)\n"
                + PYTHON)
        report = judge("--no-hints", self.write("a.py", text))
        self.assertEqual((report["verdict"], report["counterexample"]["expected"]), ("WA", 0))

    def test_a_command_meets_as_many_boards(self):
        self.assertGreater(judge("--", BUILD / "tests/teaching_solution")["boards"], EVERY_BOARD)
