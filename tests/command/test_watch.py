"""`check --watch` in a real terminal, and what editors are given."""
import json
import os
import re

from harness import BINARY, ROOT, SOLUTIONS, Case, live_paths, run, shark, wait_for
from terminal import InTerminal

WRONG = (ROOT / "examples/first_try.py").read_text()
RIGHT = (SOLUTIONS / "right/heap.py").read_text()
WAITING = "Ctrl-C stops"


class Watch(InTerminal, Case):
    def latest(self):
        return self.screen().split("has changed")[-1]

    def save(self, text, *expected):
        """As editors do that put a new file in the old one's place."""
        saves = self.screen().count("has changed")
        self.write("new", text).replace(self.folder / "a.py")
        wait_for(lambda: self.screen().count("has changed") > saves, self.screen)
        wait_for(lambda: all(part in self.latest() for part in expected), self.screen)

    def test_saving_fixing_breaking_deleting_and_stopping(self):
        self.write("a.py", WRONG)
        scratch = self.write("tmp/keep", "").parent
        script = f"trap : INT; {BINARY} check --watch --time-limit 600 a.py; echo ended $?; cat"
        self.open_terminal("env", f"TMPDIR={scratch}", "sh", "-c", script, rows=300)
        self.sees(WAITING)
        self.assertEqual(self.screen().count("Wrong answer (WA)"), 1)  # The early one is erased.
        self.save(WRONG + "\n", "Still fails: on 090/302/101, expected 6, got: 8.",
                  "a.py:15", WAITING)
        self.save("print(", "Compile error", WAITING)
        self.save("#" * 2**20 + "\n", "over 1 MiB", WAITING)
        self.assertNotIn("gone", self.screen())
        (self.folder / "a.py").unlink()
        self.sees("a.py is gone")
        # This check would take ten minutes, unless the next save ends it.
        self.save("import os, time\nos.mkdir('started')\nwhile time.time(): pass")
        wait_for(lambda: live_paths(scratch, "*/*/started"), self.screen)
        self.save(RIGHT, "Fixed: on 090/302/101 it now prints 6.", "Accepted", WAITING)
        self.press("C-c", "ended 130")
        self.assertEqual(os.listdir(scratch), ["keep"])
        running = run(["sh", "-c", "cat /proc/[0-9]*/cmdline"]).stdout
        self.assertNotIn(f"{scratch}/babyshark-", running)

    def test_the_verdict_and_the_board_come_before_the_cause(self):
        # It waits for ever once it is traced, so the cause never comes.
        waits = "import sys, time\nwhile 'babyshark_tracer' in sys.modules: time.sleep(1)\nprint(7)"
        self.open_terminal(BINARY, "check", self.write("a.py", waits))
        wait_for(lambda: re.search(r"(?s)Wrong answer.*got 7.*9 0.*Tracing it", self.screen()),
                 self.screen)

    def test_the_line_is_shown_during_the_search_for_a_fix_which_a_save_ends(self):
        # Each edited copy sleeps, so the search would go on for most of a minute.
        sleeps = "import time\nif 'babyshark_on' in globals():\n    time.sleep(9)\n"
        self.write("a.py", sleeps + WRONG)
        self.open_terminal(BINARY, "check", "--watch", "a.py", rows=100)
        wait_for(lambda: re.search(r"(?s)a\.py:18 .*Suspected.*Trying changes", self.screen()),
                 self.screen)
        self.save(RIGHT, "Accepted", WAITING)
        self.assertEqual(self.screen().count(WAITING), 1)

    def test_it_takes_one_file(self):
        self.refuses(shark("check", "--watch", "a.py", "b.py"), "one source file")


class Editors(Case):
    def test_the_manuals_task_for_vs_code_finds_the_line(self):
        manual = (ROOT / "docs/editors.md").read_text()
        task = json.loads(re.search(r"(?s)```json\n(.*?)```", manual)[1])["tasks"][0]
        pattern = task["problemMatcher"]["pattern"]
        for text, line, level in [(WRONG, "15", "error"), ("a = 1\nb = = 2", "2", "error")]:
            path = self.write("내 풀이/a b.py", text)
            done = shark(*[word.replace("${file}", str(path)) for word in task["args"]])
            [found] = [re.match(pattern["regexp"], row) for row in done.stdout.splitlines()]
            self.assertEqual([found[pattern[field]] for field in ("file", "line", "severity")],
                             [str(path), line, level])

    def test_the_manuals_tool_for_jetbrains_finds_the_line(self):
        manual = (ROOT / "docs/editors.md").read_text()
        arguments, link = (re.search(rf"\| {field} \| `(.*)` \|", manual)[1]
                           for field in ("Arguments", "Output filters"))
        path = self.write("a folder with a long name/" * 4 + "a.py", WRONG)
        done = shark(*[word.replace('"$FilePath$"', str(path)) for word in arguments.split()])
        self.assertIn(link.replace("$FILE_PATH$", str(path)).replace("$LINE$", "15"),
                      done.stdout.splitlines())

    def test_a_right_program_has_no_problem(self):
        done = shark("check", "--format", "gcc", SOLUTIONS / "right/heap.py")
        self.assertEqual(self.succeeds(done), "")
