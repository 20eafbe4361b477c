"""Writing a result never costs the user another file."""
import subprocess

from harness import BINARY, ENV, SOLUTIONS, TIE, Case, shark

WRONG = SOLUTIONS / "single/equal-is-food.c"
QUICK = ("--board", "19/00", "--no-hints")


class Outputs(Case):
    def test_only_an_empty_file_or_an_earlier_output_is_replaced(self):
        for command, flag in [("check", "--save"), ("check", "--html"), ("replay", "--html")]:
            rest = [*QUICK, "--", BINARY] if command == "check" else []
            mine = self.write("kim.py", "print(1)  # 2 1 9 0 1\n")
            self.refuses(shark(command, flag, mine, *rest, stdin=TIE), "kim.py", "--force")
            self.assertEqual(mine.read_text(), "print(1)  # 2 1 9 0 1\n")
            for flags in (["--force"], []):  # The second is a rerun.
                self.succeeds(shark(command, *flags, flag, mine, *rest, stdin=TIE))
            self.succeeds(shark(command, flag, self.write("empty", ""), *rest, stdin=TIE))
        board = self.write("board.txt", TIE)
        self.refuses(shark("replay", "--html", board, stdin="19/00"), "--force")

    def test_not_even_force_replaces_an_input(self):
        source = self.write("mine.c", WRONG.read_text())
        test = self.write("tests/a.in", TIE)
        for flags in (["--save", source], ["--tests", test.parent, "--save", test],
                      ["--board", test, "--html", test]):
            self.refuses(shark("check", "--force", *flags, source), "is an input")
        self.refuses(shark("check", "--html", source), "--html OUT")
        self.assertEqual((source.read_text(), test.read_text()), (WRONG.read_text(), TIE))

    def test_two_outputs_do_not_share_a_file(self):
        self.refuses(shark("check", "--save", "o", "--html", "./o", WRONG, cwd=self.folder), "two")

    def test_a_log_that_is_printed_to_is_added_to(self):
        log = self.write("log", "before\n")
        with log.open("a") as file:
            subprocess.run([BINARY, "check", *QUICK, "--save", "/dev/stdout", "--", BINARY],
                           stdout=file, env=ENV, check=True)
        self.assertRegex(log.read_text(), r"(?s)^before\nAccepted.*\n2\n1 9\n0 0\n$")

    def test_the_page_follows_every_verdict(self):
        page = self.folder / "page.html"
        for source, verdict in [(WRONG, "(WA)"), (SOLUTIONS / "right/padded-board.c", "(AC)"),
                                (self.write("bad.py", "print("), "(CE)")]:
            shark("check", "--html", page, source)
            self.assertIn(verdict, page.read_text())
