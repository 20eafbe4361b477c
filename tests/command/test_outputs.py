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

    def test_a_board_that_is_replaced_is_kept(self):
        mine = self.write("my board.txt", TIE)
        for board in ("19/00", "19/00", "91/00", "19/00", "91/00"):
            done = shark("check", "--no-hints", "--board", board, "--save", mine, "--", BINARY)
            self.succeeds(done)
        self.assertIn("my board.2.txt", done.stderr)
        self.assertEqual({path.name: path.read_text() for path in self.folder.iterdir()}, {
            "my board.1.txt": TIE, "my board.2.txt": "2\n1 9\n0 0\n",
            "my board.3.txt": "2\n9 1\n0 0\n", "my board.txt": "2\n9 1\n0 0\n"})

    def test_so_is_a_table_that_was_added_to(self):
        self.write("study/kim/16236.swift", "")
        command = ("group", "--csv", "week.csv", "study")
        self.succeeds(shark(*command, cwd=self.folder))
        marked = self.write("week.csv", (self.folder / "week.csv").read_bytes() + b"lee,late\r\n")
        marks = marked.read_bytes()
        self.succeeds(shark(*command, cwd=self.folder))
        self.assertEqual((self.folder / "week.1.csv").read_bytes(), marks)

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
