"""Programs that misbehave, and what is left of them afterwards."""
import os
import shutil
import signal
import sys
import unittest
from pathlib import Path

from harness import (BINARY, BUILD, SOLUTIONS, Case, in_background, judge, live_paths, run, shark,
                     wait_for)

RIGHT = BUILD / "tests/teaching_solution"


class Runner(Case):
    def setUp(self):
        super().setUp()
        self.temp = self.folder / "temp"
        self.temp.mkdir()
        self.env = {"TMPDIR": str(self.temp)}

    def survivors(self):
        """The processes whose environment names our folder."""
        found = []
        for path in live_paths("/proc", "[0-9]*/environ"):
            try:
                if str(self.temp).encode() in path.read_bytes():
                    found.append(path.parent.name)
            except OSError:
                pass
        return found

    def verdict(self, script, *flags, limit="600"):
        """Only a hang needs a short limit. With a long one, no other verdict races the clock."""
        report = judge("--no-hints", "--time-limit", limit, *flags, "--", "sh", "-c", script,
                       env=self.env)
        self.assertEqual((self.survivors(), list(self.temp.iterdir())), ([], []))
        return report

    def test_a_hang_in_a_grandchild(self):
        script = "sh -c 'while :; do :; done'; true"
        self.assertEqual(self.verdict(script, limit="0.3")["verdict"], "TLE")

    def test_a_sleeper(self):
        self.assertEqual(self.verdict("sleep 1000", limit="0.3")["verdict"], "TLE")

    def test_floods(self):
        self.assertEqual(self.verdict("yes")["verdict"], "OLE")
        self.assertEqual(self.verdict("yes >&2")["verdict"], "OLE")

    def test_memory(self):
        script = f"exec {sys.executable} -c 'x = b\"1\" * (90 << 20)'"
        self.assertEqual(self.verdict(script, "--memory-limit", "50")["verdict"], "MLE")

    def test_a_crash_keeps_its_signal_and_last_words(self):
        failure = self.verdict("echo oops >&2; kill -SEGV $$")["counterexample"]
        self.assertEqual((failure["signal"], failure["stderr"]), (signal.SIGSEGV, "oops\n"))

    def test_children_and_files_are_cleaned_up(self):
        script = ("test -e a && exit 1; mkdir -p a/b; chmod 0 a;"
                  f"sleep 1000 & setsid sleep 1000 & {RIGHT} | grep -v '^0$'; true")
        for flags in ([], ["--no-sandbox"]):
            self.assertEqual(self.verdict(script, *flags)["verdict"], "WA")

    def test_white_space_around_the_answer_is_ignored(self):
        script = f"printf %20000s; {RIGHT} | sed 's/^0$/7/'; printf '%20000s\\r\\n'"
        self.assertEqual(self.verdict(script)["counterexample"]["expected"], 0)

    def test_variables_that_would_change_a_right_program_are_not_inherited(self):
        report = judge("--no-hints", "--board", "19/00", SOLUTIONS / "right/shark-object.js",
                       "--no-sandbox", env={"FORCE_COLOR": "1", "NODE_OPTIONS": "--no-such-option"})
        self.assertEqual(report["verdict"], "AC", report)

    def test_an_unstable_program_gets_no_name(self):
        report = judge("--", "sh", "-c", "echo $$")
        self.assertEqual((report["unstable"], report["mistakes"]), (True, []))

    def test_a_failure_counts_even_on_a_board_that_was_passed_before(self):
        board = "2\n6 5\n9 4\n"
        self.write("tests/twice.in", board * 2)
        seen = self.folder / "seen"
        script = (f't=$(cat); case $t in *"6 5"?"9 4") mkdir {seen} || exit 1;; esac;'
                  f'echo "$t" | {RIGHT}')
        report = judge("--jobs", "1", "--no-hints", "--tests", self.folder / "tests",
                       "--no-sandbox", "--", "sh", "-c", script)
        self.assertEqual((report["verdict"], report["unstable"]), ("RE", True))

    def test_a_program_that_only_hangs_or_crashes_gets_no_name(self):
        for script, limit, verdict in ("while :; do :; done", "0.1", "TLE"), ("exit 3", "9", "RE"):
            report = judge("--time-limit", limit, "--", "sh", "-c", script)
            self.assertEqual((report["verdict"], report["mistakes"]), (verdict, []))

    def test_a_program_that_sleeps_first_keeps_its_name(self):
        wrong = self.folder / "wrong"
        self.succeeds(run(["cc", SOLUTIONS / "single/equal-is-food.c", "-o", wrong]))
        report = judge("--jobs", "32", "--", "sh", "-c", f"sleep 0.5; exec {wrong}")
        self.assertEqual([mistake["id"] for mistake in report["mistakes"]], ["equal-is-food"])

    def test_a_crash_is_not_piped_to_a_dump_collector(self):
        report = judge("--board", "19/00", "--", "grep", "core file", "/proc/self/limits")
        self.assertRegex(report["counterexample"]["output"], r"size +1 ")  # See core(5).

    def test_output_cannot_drive_the_terminal(self):
        text = shark("check", "--no-hints", "--", "printf", r"\033]0;x\007\302\233 hi").stdout
        self.assertIn(r"\x1b]0;x\x07\x9b hi", text)

    def test_nothing_is_left_when_we_are_stopped(self):
        for how in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            script = "sleep 1000 & touch started; while :; do :; done"
            with in_background("check", "--time-limit", "600", "--", "sh", "-c", script,
                               env=self.env) as process:
                wait_for(lambda: live_paths(self.temp, "*/*/started"))
                self.assertNotEqual(self.survivors(), [])
                process.send_signal(how)
                self.assertEqual(process.wait(60), -how)
            if how == signal.SIGKILL:
                wait_for(lambda: not self.survivors())
            self.assertEqual((self.survivors(), list(self.temp.iterdir())), ([], []))

    @unittest.skipUnless(os.geteuid() == 0, "every other test already runs without root")
    def test_needs_no_root(self):
        self.folder.chmod(0o755)
        self.temp.chmod(0o777)
        source = Path(__file__).parents[2] / "examples/solution.cpp"
        command = [shutil.copy(BINARY, self.folder), "check", shutil.copy(source, self.folder)]
        self.succeeds(run(command, env=self.env, user=65534, group=65534, cwd=self.folder))
        self.assertEqual(list(self.temp.iterdir()), [])
