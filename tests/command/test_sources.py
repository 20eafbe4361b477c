"""Code as people have it: on standard input, and in notebooks."""
import json

from harness import NO_SEARCH, SOLUTIONS, Case, judge, shark
from programs import LATE, PYTHON, line_of


def notebook(*cells, language="python"):
    """A cell that starts with "# " is text."""
    return json.dumps({"nbformat": 4, "metadata": {"kernelspec": {"language": language}}, "cells": [
        {"cell_type": "markdown" if text.startswith("# ") else "code",
         "source": text.splitlines(keepends=True)} for text in cells]})


def in_cells(program):
    at = program.index("size, meals, total")
    return notebook("# 아기 상어", "!pip install x\n%time\n" + program[:at].rstrip(), "%%bash\nls -l",
                    program[at:])


class StandardInput(Case):
    def test_the_language_is_told_from_the_code(self):
        for name, language in (("heap.py", "python"), ("Main.java", "java"),
                               ("padded-board.c", "c"), ("priority-queue.cpp", "cpp"),
                               ("shark-object.js", "javascript")):
            text = (SOLUTIONS / "right" / name).read_text()
            report = judge("--no-hints", "--board", "19/00", "-", stdin=text)
            self.assertEqual((report["language"], report["verdict"]), (language, "AC"), report)

    def test_it_gets_the_report_of_a_file(self):
        report = judge("-", stdin=LATE.encode("cp949"))
        self.assertEqual((report["file"], report["cause"]["line"]),
                         ("stdin.py", line_of("meals > size", LATE)))

    def test_what_cannot_be_told_is_asked_for(self):
        self.refuses(shark("check", "-", stdin="x = 1"), "--as")
        self.assertEqual(judge("--as", "python", "--no-hints", "-", stdin="x = 1")["verdict"], "WA")
        self.refuses(shark("check", "--watch", "-"), "--watch")


class Notebooks(Case):
    def test_places_are_given_by_cell_and_line(self):
        path = self.write("a.ipynb", in_cells(LATE))
        line = line_of("meals > size", LATE) - line_of("size, meals, total", LATE) + 1
        self.assertEqual(judge(path)["cause"]["cell"], {"number": 4, "line": line})
        text = shark("check", "--fix", path.name, cwd=self.folder).stdout
        self.assertIn(f"a.ipynb, cell 4, line {line}:", text)
        self.assertRegex(text, rf"4:{line} - +if meals > size")
        done = shark("check", "--format", "diff", path)
        self.assertEqual((done.stdout, "use --fix" in done.stderr), ("", True))

    def test_errors_name_their_cell(self):
        for code, verdict in (("x = 1\nprint(y)", "RE"), ("x = 1\nprint(", "CE")):
            path = self.write("a.ipynb", notebook("n = input()\n\n", code))
            text = shark("check", path, env=NO_SEARCH).stdout
            self.assertIn(f"({verdict})", text)
            self.assertIn("line 2 of cell 2", text)

    def test_a_group_judges_them(self):
        self.write("kim/16236.ipynb", in_cells(PYTHON))
        self.write("lee/16236.ipynb", in_cells(LATE))
        self.assertRegex(shark("group", self.folder).stdout,
                         r"kim +Accepted.*\nlee +Wrong answer.*line \d+ of cell 4\n")

    def test_refusals(self):
        for text, cause in (("{", "not a notebook"), ('{"cells": 3}', "not a notebook"),
                            (notebook("# text"), "no code"), (notebook("1", language="R"), "of R")):
            self.refuses(shark("check", self.write("a.ipynb", text)), cause)
