"""Writing a result never costs the user another file."""
import itertools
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

    def page_commands(self):
        self.write("study/kim/16236.swift", "")
        return [lambda words=words: shark(*words, stdin=TIE, cwd=self.folder) for words in (
            ["check", "--html", "a.html", *QUICK, "--", BINARY], ["replay", "--html", "a.html"],
            ["group", "--html", "a.html", "study"])]

    def test_so_is_a_page_but_only_if_it_was_edited(self):
        for count, write_page in enumerate(self.page_commands()):
            page = self.write("a.html", "")
            for _ in range(2):
                self.succeeds(write_page())
            self.assertEqual(len(list(self.folder.glob("a.*.html"))), count)
            edited = page.read_text().replace("</body>", "<p>For Tuesday</p></body>")
            page.write_text(edited)
            self.assertIn(f"a.{count + 1}.html", write_page().stderr)
            self.assertIn("For Tuesday", (self.folder / f"a.{count + 1}.html").read_text())
            self.assertNotIn("For Tuesday", page.read_text())

    def test_a_page_of_another_kind_is_refused(self):
        for first, second in itertools.permutations(self.page_commands(), 2):
            page = self.write("a.html", "")
            self.succeeds(first())
            before = page.read_bytes()
            self.refuses(second(), "a.html", "--force")
            self.assertEqual(page.read_bytes(), before)

    def test_not_even_force_replaces_what_a_group_reads(self):
        files = {"babyshark-members.txt": "kim\n", "kim/16236.py": "print(0)", "kim/1000.py": "1"}
        for name, text in files.items():
            self.write(name, text)
        for (name, text), flag in itertools.product(files.items(), ("--csv", "--html")):
            self.refuses(shark("group", "--force", flag, name, cwd=self.folder), "is an input")
            self.assertEqual((self.folder / name).read_text(), text)

    def test_a_file_that_is_too_large_is_refused_with_its_limit(self):
        large = "#" * 2**20 + "\n"
        self.refuses(shark("check", self.write("a.py", large)), "a.py: the file is over 1 MiB")
        self.write("babyshark-members.txt", large)
        self.refuses(shark("group", self.folder), "members.txt: the file is over 1 MiB")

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
        self.assertRegex(log.read_text(), r"(?s)^before\nOne board passed.*\n2\n1 9\n0 0\n$")

    def test_the_page_follows_every_verdict(self):
        page = self.folder / "page.html"
        for source, verdict in [(WRONG, "(WA)"), (SOLUTIONS / "right/padded-board.c", "(AC)"),
                                (self.write("bad.py", "print("), "(CE)")]:
            shark("check", "--html", page, source)
            self.assertIn(verdict, page.read_text())
