"""`group`, on a repository as a study group keeps it."""
import csv
import io
import json
import os
import re
import shutil
import signal
import textwrap
import unicodedata

from harness import BINARY, ROOT, SOLUTIONS, Case, in_background, live_paths, run, shark, wait_for
from programs import PYTHON

RIGHT = (SOLUTIONS / "right/heap.py").read_text()
WRONG = (ROOT / "examples/first_try.py").read_text()
HOSTILE = "=A1,@x<b>|www.y"
MAC_NAME = unicodedata.normalize("NFD", "홍길동")


class Group(Case):
    def test_a_week_in_every_form(self):
        for path, text in {
            "kim/week3/16236.py": WRONG, "kim/week3/16236_again.py": RIGHT,
            "kim/week3/17086 아기 상어 2.py": "print(0)", "kim/src/module-info.java": "module a {}",
            f"{MAC_NAME}/week3/a.py": "# 백준 16236\nopen('input.txt').close()\n" + WRONG,
            f"{HOSTILE}/아기상어.py": "print('<img>')", "lee/16236.swift": "", "park/1000.py": "",
        }.items():
            self.write(f"study/{path}", text)
        self.write("study/ahn/16236.rb", "")
        study = self.folder / "study"
        page, table = self.folder / "a.html", self.folder / "a.csv"

        done = shark("group", "--json", "--html", page, "--csv", table, study)
        rows = {row["member"]: row for row in map(json.loads, done.stdout.splitlines())}
        self.assertEqual({name: (row["verdict"], row["file"]) for name, row in rows.items()}, {
            HOSTILE: ("WA", f"{HOSTILE}/아기상어.py"),
            "kim": ("AC", "kim/week3/16236_again.py"), "lee": (None, "lee/16236.swift"),
            "ahn": (None, "ahn/16236.rb"), "park": (None, None),
            "홍길동": ("WA", f"{MAC_NAME}/week3/a.py")})
        self.assertEqual([other["verdict"] for other in rows["kim"]["other_attempts"]], ["WA"])
        self.assertEqual(done.returncode, 1)

        html = page.read_text()
        self.assertRegex(html, r"In common for kim, 홍길동: Eats the first fish found .*090/302/101")
        self.assertIn("Your program&#39;s meals", html)
        self.assertNotRegex(html, "<(b|img|script)>")
        self.assertEqual(table.read_bytes()[:3], b"\xef\xbb\xbf")
        cells = list(csv.reader(io.StringIO(table.read_text("utf-8-sig"))))
        self.assertEqual([row[0] for row in cells[1:]],
                         [f'="{HOSTILE}"', "ahn", "kim", "kim", "lee", "park", "홍길동"])

        done = shark("group", "--no-hints", "--exclude", "kim/", "--html",
                     page, "--csv", table, study)
        self.assertEqual(done.returncode, 1)
        self.assertIn("홍길동: Your program opens the local file", done.stdout)
        self.assertIn("0 of 5 members accepted.\nNot submitted: park\nNot judged: ahn, lee\n",
                      done.stdout)
        self.assertRegex(done.stdout, r"(?m)^Member {11}Verdict(.*\n)*^홍길동 {11}Wrong")

        text = shark("group", "--no-hints", "--format", "markdown", "--exclude", "week3", study)
        self.assertIn(r"| =A1,@&#8288;x&lt;b&gt;\|www&#8288;.y | Wrong answer", text.stdout)

    def test_an_unnamed_cause_is_shared_too_and_right_programs_show_their_work(self):
        no_bounds = PYTHON.replace("0 <= y < n and ", "")
        stops = PYTHON.replace("while queue:",
                               "while queue and not (food and queue[0][0] > food[0][0]):")
        for member, text in (("kim", no_bounds), ("lee", "\n" + no_bounds.replace("sea", "a")),
                             ("ahn", PYTHON), ("park", stops)):
            self.write(f"{member}/16236.py", text)
        text = shark("group", self.folder).stdout
        self.assertRegex(text, r"In common for kim, lee: \w.*\s+board\s+[\d/]+\s+shows")
        (floods, least), (near, same) = re.findall(r"explores (\d+) cells \(least: (\d+)\)", text)
        self.assertEqual(least, same)
        self.assertTrue(int(least) <= int(near) < int(floods), text)
        self.assertRegex(shark("check", self.folder / "ahn/16236.py").stdout,
                         rf"(?s)explore\s+{floods}\s+cells.*need\s+{least}\.")

    def test_links_are_listed_and_never_followed(self):
        private = self.write("private/16236.py", "print('my dear diary')")
        self.write("study/kim/16236.py", RIGHT)
        self.write("study/park/Main16236.java",
                   "class Main { public static void main(String[] a) { Fish f; } }")
        study = self.folder / "study"
        (study / "park/Fish.java").symlink_to(self.write("private/a", "class Fish { my dear }"))
        (study / "lee").symlink_to("kim")
        (study / "kim/16236_b.py").symlink_to(private)
        (study / "kim/more").symlink_to(private.parent)
        for here in range(8):
            for there in range(8):
                (study / f"ring{here}").mkdir(exist_ok=True)
                (study / f"ring{here}/to{there}").symlink_to(f"../ring{there}")
        for command in ("group", "check"):
            done = shark(command, "--json", "--no-hints", ".", cwd=study)
            files = [json.loads(line)["file"] for line in done.stdout.splitlines()]
            self.assertEqual([os.path.normpath(file) for file in files if file],
                             ["kim/16236.py", "park/Main16236.java"])
            self.assertNotIn("my dear", done.stdout)
            for name in ("lee", "kim/16236_b.py", "kim/more", "ring7/to0"):
                self.assertIn(f"{name} was skipped: it is a link", done.stderr)

    def test_more_failures_than_github_shows_of_one_level(self):
        for number in range(12):
            self.write(f"study/member{'x' * number}/16236.py", "print('거리' * 9000)")
        summary = self.write("summary.md", "")
        done = shark("group", "--no-hints", "--format", "github", "study", cwd=self.folder,
                     env={"GITHUB_STEP_SUMMARY": str(summary)})
        self.assertEqual(re.findall(r"(?m)^::(\w+)", done.stdout), ["error"] * 10 + ["warning"] * 2)
        self.assertEqual(summary.read_text().count("Wrong answer"), 12)

    def test_no_format_passes_a_control_character_from_a_name(self):
        self.write("study/k\x1b[2Jim\x07\x9b/16236\x1b.py", "print(0)")
        for name in ("text", "markdown", "csv", "json", "github"):
            done = shark("group", "--no-hints", "--format", name, "study", cwd=self.folder)
            self.assertEqual(done.returncode, 1)
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x07\x9b]", name)

    def test_a_language_that_we_lack_does_not_fail_the_group(self):
        self.write("lee/16236.swift", "")
        self.write("kim/아기상어2.py", "")
        done = shark("group", self.folder)
        self.assertRegex(self.succeeds(done),
                         "kim +Not submitted\nlee +Not judged.*cannot build Swift")
        self.assertRegex(done.stderr, "kim/아기상어2.py was skipped.*another problem")

    def test_a_notebook_that_cannot_be_read_is_an_error(self):
        self.write("lee/16236.ipynb", "{")
        done = shark("group", self.folder)
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stdout, "lee +Not judged.*not a notebook")

    def test_a_leader_names_the_members(self):
        self.write("week3/16236_jh99.swift", "")
        self.write("week9/1000_late.py", "")
        self.write("babyshark-members.txt", "# Spring\r\n김지호 = jh99\r\n박민수\r\n".encode("cp949"))
        for flags, rows in [([], [("김지호", "week3/16236_jh99.swift"), ("박민수", None)]),
                            (["--members", "jh99, lee"],
                             [("jh99", "week3/16236_jh99.swift"), ("lee", None)])]:
            lines = self.succeeds(shark("group", "--json", *flags, self.folder)).splitlines()
            self.assertEqual([(row["member"], row["file"]) for row in map(json.loads, lines)], rows)

    def test_refusals(self):
        mine = self.write("kim/1000.py", "print(0)")
        self.refuses(shark("group", self.folder), "--include")
        self.refuses(shark("group", self.folder / "nope"), "nope")
        self.refuses(shark("group", "--only", self.write("list", '"\\354.py"'), self.folder), "-z")
        self.refuses(shark("group", "--include", "1000", "--csv", mine, self.folder), "an input")

    def test_ctrl_c_ends_every_lane_and_leaves_nothing(self):
        for name in ("kim", "lee", "park"):
            self.write(f"study/{name}/16236.py",
                       "import os\nos.mkdir('started')\nwhile True: pass")
        scratch = self.write("tmp/keep", "").parent
        with in_background("group", "--jobs", "2", "--time-limit", "600", "study",
                           cwd=self.folder, env={"TMPDIR": str(scratch)}) as it:
            wait_for(lambda: len(live_paths(scratch, "*/*/started")) == 2)
            it.send_signal(signal.SIGINT)
            self.assertEqual((it.wait(60), os.listdir(scratch)), (-signal.SIGINT, ["keep"]))

    def test_the_workflow_judges_what_changed_and_marks_the_line(self):
        def commit(path, text):
            self.write(f"repo/{path}", text)
            for step in (["add", "."], ["commit", "-m", "Solve"]):
                self.succeeds(run([*git, *step]))
        git = ["git", "-C", self.folder / "repo", "-c", "user.name=a", "-c", "user.email=a@invalid"]
        shutil.copy(BINARY, self.write("repo/tools/babyshark", ""))
        self.succeeds(run([*git, "init"]))
        commit("kim/16236.py", "print(0)")
        workflow = (ROOT / "examples/group-workflow.yml").read_text()
        step = ["bash", "-ec", textwrap.dedent(workflow.split("run: |\n")[1])]
        options = {"cwd": self.folder / "repo", "env": {"RUNNER_TEMP": str(self.folder)}}

        self.write("repo/tools/babyshark", "#!/bin/sh\n")  # A member's own judge is not used.
        commit("lee/아기 상어,1.py", (SOLUTIONS / "faults/start-from-loop-counters.py").read_text())
        done = run(step, **options)
        self.assertEqual(done.returncode, 1, done.stderr)
        self.assertEqual(re.findall("(?m)^::(.*?)::", done.stdout),
                         ["error file=lee/아기 상어%2C1.py,line=32,title=Wrong answer (WA)"])
        shutil.copy(BINARY, self.folder / "repo/tools/babyshark")
        commit("tools/README.md", "The judge")
        commit("README.md", "Hello")
        self.assertNotIn("::", self.succeeds(run(step, **options)))
