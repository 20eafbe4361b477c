"""The tutorial's programs, put together as it says, print what it says, and end up accepted."""
import re
import sys

from harness import ROOT, Case, judge, run


def blocks(page, kind):
    return re.findall(rf"(?ms)^```{kind}\n(.*?)^```", (ROOT / "docs" / page).read_text())


class Tutorial(Case):
    def follow(self, kind, name, commands):
        program = ""
        steps = list(zip(*(blocks("tutorial.md", each) for each in (kind, "input", "output"))))
        self.assertEqual(len(steps), 3)
        for code, board, expected in steps:
            program = re.split(r" *(?:#|//) main\n", program)[0] + code
            self.write(name, program)
            for command in commands:
                printed = self.succeeds(run(command, board, cwd=self.folder))
            self.assertEqual(printed.replace(" \n", "\n"), expected)
        self.assertEqual(judge(self.folder / name)["verdict"], "AC")

    def test_python(self):
        self.follow("python", "main.py", [[sys.executable, "main.py"]])

    def test_java(self):
        self.follow("java", "Main.java", [["java", "Main.java"]])

    def test_cpp(self):
        self.follow("cpp", "main.cpp", [["c++", "main.cpp"], ["./a.out"]])

    def test_the_korean_page_has_the_same_code(self):
        for kind in ("python", "java", "cpp", "input", "output"):
            self.assertEqual(*([re.sub("  # .*", "", code) for code in blocks(page, kind)]
                               for page in ("tutorial.md", "tutorial.ko.md")))
