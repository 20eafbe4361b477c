"""A download does what the command does on Linux. These use no shell, so they run on any system."""
import json
import shutil
import subprocess

from download import DOWNLOAD, LAUNCHER, DownloadCase, native
from harness import DIGESTS, ENV, SOLUTIONS, TIE, digests, wait_for

JUDGED = ["right/heap.py", "right/Main.java", "right/shark-object.js",
          "faults/sorted-by-row-only.py", "faults/missing-bound.py", "faults/clock-assigned.java",
          "faults/shark-moved-swapped.cpp", "faults/marks-cleared-in-part.c",
          "faults/stack-for-queue.js"]
PYTHON = (SOLUTIONS / "right/heap.py").read_text("utf-8")


class Download(DownloadCase):
    def test_boards_and_answers_are_the_same_bytes(self):
        self.assertEqual(digests(self.shark), DIGESTS)

    def test_verdicts_names_and_wrong_steps(self):
        for name in JUDGED:
            with self.subTest(name):
                self.meets_expectation(self.judge(SOLUTIONS / name), SOLUTIONS / name)

    def test_a_right_program_in_cpp_with_a_pause_and_a_deep_stack(self):
        right = (SOLUTIONS / "right/priority-queue.cpp").read_text("utf-8")
        more = """
            int dive(int n) { volatile char pad[4000]; pad[0] = 0;
                              return n ? dive(n - 1) + pad[0] : 0; }
            struct Last { ~Last() { dive(5000); system("pause"); } } last;"""
        report = self.judge("--no-hints", "--board", "090/302/101",
                            self.write("deep.cpp", right + more))
        self.assertEqual(report["verdict"], "AC", report)

    def test_programs_that_misbehave(self):
        for verdict, name, text in [
            ("TLE", "spin.c", "int main() { for (;;) {} }"),
            ("TLE", "sleep.py", "import time\ntime.sleep(999)"),
            ("TLE", "child.py", "import subprocess, sys\n"
                                "subprocess.run([sys.executable, '-c', 'while 1: 0', __file__])"),
            ("RE", "null.c", "int *volatile p;\nint main() { return *p; }"),
            ("OLE", "flood.py", "while True: print('x' * 99999)"),
            ("MLE", "hog.py", "import time\nx = b'1' * (200 << 20)\ntime.sleep(999)"),
            ("CE", "Broken.java", "class Broken { int x }"),
        ]:
            with self.subTest(name):
                limit = "0.5" if verdict == "TLE" else "20"
                report = self.judge("--no-hints", "--board", "19/00", "--time-limit", limit,
                                    "--memory-limit", "100", self.write(name, text))
                self.assertEqual(report["verdict"], verdict, report)
                wait_for(lambda: not self.survivors(), self.survivors)

    def test_nothing_runs_on_when_we_are_killed(self):
        sleeper = self.write("sleep.py", "import time\ntime.sleep(999)")
        command = [*LAUNCHER, DOWNLOAD, "check", "--time-limit", "999", native(sleeper)]
        with subprocess.Popen(command, env={**ENV, **self.env},
                              stdin=subprocess.DEVNULL) as process:
            try:
                wait_for(lambda: any("main.py" in line for line in self.survivors()))
            finally:
                process.kill()
        wait_for(lambda: not self.survivors(), self.survivors)
        for folder in set(self.scratch()) - set(self.scratch_before):
            shutil.rmtree(folder, ignore_errors=True)

    def test_hostile_names_and_encodings(self):
        java = (SOLUTIONS / "right/Main.java").read_text("utf-8").replace("Main", "아기상어")
        local = "import sys\nsys.stdin = open('입력.txt')\nprint('상어', file=sys.stderr)\n" + PYTHON
        c = (SOLUTIONS / "right/padded-board.c").read_text("utf-8")
        for name, text in [("아기상어.java", "package 백준;\n" + java), ("a b&c%PATH%.py", local),
                           ("[골드3] 🦈.c", "// 상어\n" + c)]:
            with self.subTest(name):
                path = self.write("내 풀이 (3주)/" + name, text.replace("\n", "\r\n").encode("cp949"))
                report = self.judge("--board", "19/00", "--save", "반례 [1].txt", path)
                self.assertEqual(report["verdict"], "AC", report)
                self.assertTrue(report["file"].endswith(name) and report["observed"], report)
                self.assertEqual((self.folder / "반례 [1].txt").read_bytes(), b"2\n1 9\n0 0\n")

    def test_the_other_commands(self):
        self.write("보드.txt", TIE.encode("utf-16"))
        self.assertEqual(self.succeeds(self.shark("보드.txt")), "6\n")
        self.assertEqual(json.loads(self.shark("explain", "--json", "보드.txt").stdout)["seconds"], 6)
        self.assertIn("Answer: 6", self.succeeds(self.shark("replay", "보드.txt")))
        self.succeeds(self.shark("replay", "--html", "사냥.html", "보드.txt"))
        self.assertIn("090/302/101", (self.folder / "사냥.html").read_text("utf-8"))
        for flags in ([], ["--force"]):
            self.succeeds(self.shark("export", *flags, "새 폴더/문제"))
        self.assertEqual(len(list(self.folder.glob("새 폴더/문제/*.in"))), 144)
        self.refuses(self.shark("gone.txt"), "gone.txt: no such file")
        shutil.copy(SOLUTIONS / "right/heap.py", self.folder)
        self.refuses(self.shark("heap.py"), "babyshark check heap.py")
