import os
import pty
import re
import resource
import select
import signal
import subprocess
import unittest
from pathlib import Path

from harness import BINARY, BUILD, DIGESTS, ENV, TIE, Case, digests, run, shark


class Solve(Case):
    def test_prints_one_answer_a_line(self):
        first = self.write("첫 판.txt", TIE + "\n19/00\n")
        done = shark(first, "-", stdin="90/01")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "6\n1\n2\n", ""))
        self.assertEqual(shark("solve", "--", first).stdout, "6\n1\n")

    def test_notes_a_claim_that_disagrees(self):
        self.assertEqual(shark(stdin=TIE + "answer: 6").stderr, "")
        done = shark(stdin=TIE + "answer: 8")
        self.assertEqual(self.succeeds(done), "6\n")
        self.assertIn("line 5: the file gives the answer 8, but it is 6", done.stderr)

    def test_an_error_has_file_line_cause_and_text(self):
        path = self.write("bad.txt", TIE + "2\n1 9\n0 x\n")
        self.refuses(shark(path), 'bad.txt: line 7: "x" is not a cell', "7 | 0 x", stdout="6\n")

    def test_a_board_with_a_row_too_many_gets_no_answer(self):
        self.refuses(shark(self.write("long.txt", TIE + "0 0 1\n")), "line 5")

    def test_text_in_errors_stays_text(self):
        self.refuses(shark(self.folder / "a\x1b[2J"), "a\\x1b[2J", "no such file")
        self.refuses(shark(stdin="2\n1 9\n0 상어\n".encode("cp949")), '"상어"')

    def test_a_program_given_as_a_board_is_pointed_to_check(self):
        self.refuses(shark(self.write("mine.py", "print(0)")), "babyshark check")

    def test_strict(self):
        self.assertEqual(shark("--strict", stdin=TIE).stdout, "6\n")
        self.refuses(shark("--strict", stdin=TIE.replace("2\n", "2 \n")), "line 3", "column 6")

    def test_bad_usage(self):
        self.refuses(shark("--nope"), "--nope")
        self.refuses(shark("--lang", "fr"), "en, ko")
        self.refuses(shark("gen", "maze", "--size"), "--size needs a value")
        self.refuses(shark("gen", "maze", "--size", "1"), "from 2 to 10000")
        self.refuses(shark("gen", "maze", "--size", "5", "--trip", "99"), "at most 16")
        self.refuses(shark("--strict=no"), "--strict takes no value")
        self.refuses(shark("explain", "a", "b"), '"b"')
        self.refuses(shark(self.folder), "directory")

    def test_refuses_endless_input_within_its_memory(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_DATA, (256 << 20, 256 << 20))
        for source, cause in [("yes", "without a row"), ("cat /dev/zero", "binary"),
                              ("echo 10000; yes 1 | tr '\\n' ' '", "too long"),
                              ("echo 99999999999; yes '1 1'", "from 2 to 10000")]:
            self.refuses(run(["sh", "-c", f"({source}) | {BINARY}"], preexec_fn=limit), cause)

    def test_answers_a_typed_board_at_once(self):
        ours, theirs = pty.openpty()
        with subprocess.Popen([BINARY], stdin=theirs, stdout=subprocess.PIPE, env=ENV) as process:
            os.write(ours, TIE.encode())
            answered = select.select([process.stdout], [], [], 30)[0]
            os.write(ours, b"\x04")
            self.assertTrue(answered)
            self.assertEqual((process.stdout.read(), process.wait()), (b"6\n", 0))

    def test_a_full_disk_and_a_closed_pipe(self):
        self.refuses(run(["sh", "-c", f"{BINARY} >/dev/full"], stdin=TIE), "no space")
        with subprocess.Popen([BINARY, "gen", "mixed", "--count", "1000000000"], env=ENV,
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.close()
            self.assertEqual((process.stderr.read(), process.wait()), (b"", -signal.SIGPIPE))

    def test_the_teaching_solution_agrees(self):
        for family in ("mixed", "ties", "detours", "growth", "sealed", "maze"):
            text = shark("gen", family, "--count", "57").stdout
            boards = re.split(r"(?m)^(?=\d+$)", text)[1:]
            answers = [run([BUILD / "tests/teaching_solution"], board).stdout for board in boards]
            self.assertEqual(len(answers), 57)
            self.assertEqual("".join(answers), shark(stdin=text).stdout)

    def test_generated_boards_never_change(self):
        self.assertEqual(digests(shark), DIGESTS)


@unittest.skipUnless("BABYSHARK_SHARED" in os.environ, "no outside boards were given")
class Shared(Case):
    def test_boards_and_forms(self):
        shared = Path(os.environ["BABYSHARK_SHARED"])
        paths = [*shared.glob("boards/*.in"), *shared.glob("forms/*.txt")]
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                done = shark(path)
                if path.with_suffix(".refuse").exists():
                    lines = re.findall(r"line \d+", path.with_suffix(".refuse").read_text())
                    self.refuses(done, path.name, *lines)
                else:
                    self.assertEqual(self.succeeds(done), path.with_suffix(".out").read_text())
                    self.assertEqual(done.stderr, "")

    def test_nothing_is_misread_in_silence(self):
        paths = list(Path(os.environ["BABYSHARK_SHARED"]).glob("misread/*.txt"))
        self.assertTrue(paths)
        for path in paths:
            done = shark(path)
            if done.stdout != path.with_suffix(".out").read_text():
                self.assertRegex(done.stderr, "line .*(a line with N|is not a cell)", path.name)

    def test_meal_orders(self):
        orders = list(Path(os.environ["BABYSHARK_SHARED"]).glob("boards/*.order"))
        self.assertTrue(orders)
        for order in orders:
            drawn = shark("explain", order.with_suffix(".in")).stdout.split("Meal order\n")[1]
            turns = re.findall(r"\d+|@", drawn.split("@ start")[0])
            self.assertEqual([turn.replace("@", "0") for turn in turns],
                             re.findall(r"\d+", order.read_text()))
