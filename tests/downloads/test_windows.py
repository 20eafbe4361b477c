"""What only Windows users meet."""
import shutil
import unittest
from pathlib import Path

from download import DOWNLOAD, LAUNCHER, WINDOWS, WINE, DownloadCase, native, wine_tools
from harness import ENV, ROOT, SOLUTIONS, TIE, run, wait_for
from terminal import InTerminal

WRONG = ROOT / "examples/first_try.py"


@unittest.skipUnless(WINDOWS, "for babyshark.exe")
class Windows(DownloadCase):
    def test_wildcards(self):
        for name, text in [("김/a.txt", "19/00"), ("이 [2]/b.txt", TIE), ("이 [2]/c.in", "90/01")]:
            self.write(name, text)
        self.assertEqual(self.succeeds(self.shark("*\\*.txt")), "1\n6\n")
        self.refuses(self.shark("*.none"), "*.none")

    def test_a_local_input_file_that_is_left_open_gets_each_board(self):
        python = "import sys\nsys.stdin = open('input.txt')\n" + WRONG.read_text("utf-8")
        java = (SOLUTIONS / "right/Main.java").read_text("utf-8").replace(
            "System.in", 'new java.io.FileInputStream("input.txt")')
        self.assertEqual(self.judge(self.write("a.py", python))["cause"]["line"], 2 + 15)
        report = self.judge("--board", "19/00", self.write("Main.java", java))
        self.assertTrue(report["verdict"] == "AC" and report["observed"], report)

    def test_the_suggested_command_works_in_cmd_from_a_folder_with_spaces(self):
        exe = shutil.copy(DOWNLOAD, self.write("My Tools (x)/keep", "").parent)
        report = run([*LAUNCHER, exe, "check", native(WRONG)], env=self.env, cwd=self.folder).stdout
        self.write("look.bat", "@" + report.splitlines()[-1].strip() + "\r\n")
        plain = {name: native(self.folder) for name in ("WINETMP", "WINETEMP")}  # For its pipe.
        done = run([*LAUNCHER, "cmd", "/c", "look.bat"], env={**self.env, **plain}, cwd=self.folder)
        self.assertIn("With the mistake", done.stdout, report)

    @unittest.skipIf(WINE, "Wine has no PowerShell")
    def test_a_table_that_powershell_redirects_keeps_its_hangul(self):
        self.write("study/홍길동/16236.swift", "")
        script = ("[Console]::OutputEncoding = [Text.Encoding]::GetEncoding(949);"
                  f" & '{DOWNLOAD}' group --format csv study > out.csv")
        self.succeeds(run(["powershell", "-NoProfile", "-Command", script], cwd=self.folder))
        self.assertIn("홍길동", (self.folder / "out.csv").read_text("utf-16"))


@unittest.skipUnless(WINE, "it changes what is installed")
class Tools(DownloadCase):
    def test_a_missing_compiler_gets_one_line(self):
        done = self.shark("check", SOLUTIONS / "right/padded-board.c", env={"WINEPATH": ""})
        self.refuses(done, "needs gcc", "winget install")
        self.assertEqual(done.stderr.count("\n"), 1)

    def test_the_stores_stub_is_passed_over(self):
        stub = self.write("Microsoft/WindowsApps/python3.exe", "not a program")
        path = f"{native(stub.parent)};{wine_tools('')}"
        self.assertEqual(self.judge("--board", "19/00", WRONG, env={"WINEPATH": path})["verdict"],
                         "AC")

    def test_a_jdk_that_an_ide_put_off_the_path(self):
        (home,) = Path(ENV["WINEPREFIX"]).glob("drive_c/users/[!P]*")
        (home / ".jdks").mkdir(exist_ok=True)
        self.addCleanup(shutil.rmtree, home / ".jdks")
        (home / ".jdks/corretto-17").symlink_to(
            Path(ENV["BABYSHARK_WINE_TOOLS"], "Library/lib/jvm"))
        report = self.judge("--no-hints", "--board", "19/00", SOLUTIONS / "right/Main.java",
                            env={"WINEPATH": ""})
        self.assertEqual(report["verdict"], "AC", report)


@unittest.skipUnless(WINE, "tmux reads Wine's console")
class Console(InTerminal, DownloadCase):
    def start(self, *command, locale="en_US.UTF-8"):
        settings = [f"{name}={value}" for name, value in {**self.env, "LC_ALL": locale}.items()]
        self.open_terminal("env", *settings, "wine", *command, rows=50)

    def start_cmd(self, **options):
        self.write("tie.txt", TIE)
        (self.folder / "babyshark.exe").symlink_to(DOWNLOAD)
        self.start("cmd", **options)
        self.sees(">")

    def test_korean_by_the_systems_language_on_the_screen_in_a_pipe_and_in_a_file(self):
        self.start_cmd(locale="ko_KR.UTF-8")
        self.type("set LC_ALL=& set LANG=")
        self.type("babyshark gone.txt")
        self.sees("없습니다")
        self.type("babyshark explain tie.txt > file")
        self.type("python -c \"import subprocess as s; open('piped', 'wb').write("
                  "s.check_output('babyshark explain tie.txt')); print('kept', 1 + 1)\"")
        self.sees("kept 2")
        self.assertEqual((self.folder / "piped").read_text("cp949"),
                         (self.folder / "file").read_text("utf-8"))
        self.assertIn("먹", (self.folder / "file").read_text("utf-8"))

    def test_a_table_in_a_pipe_is_in_the_consoles_code_page(self):
        self.write("study/홍길동/16236.swift", "")
        self.start_cmd(locale="ko_KR.UTF-8")
        self.type("python -c \"import subprocess as s; open('piped', 'wb').write("
                  "s.check_output('babyshark group --format csv study')); print('kept', 1 + 1)\"")
        self.sees("kept 2")
        self.assertIn("\n홍길동,", (self.folder / "piped").read_text("cp949"))

    def test_the_player_takes_keys(self):
        self.start_cmd()
        self.type("babyshark replay tie.txt")
        self.sees("Answer: 6")
        self.press("g", "meal 0/3")
        self.press("Down", "meal 1/3")
        self.tmux("send-keys", "q")
        wait_for(lambda: self.screen().rstrip().endswith(">"), self.screen)

    def test_ctrl_c_leaves_nothing(self):
        self.write("sleep.py", "import time\ntime.sleep(999)")
        self.start(DOWNLOAD, "check", "--time-limit", "999", "sleep.py")
        wait_for(self.survivors)
        self.assertNotEqual(self.scratch(), self.scratch_before)
        self.tmux("send-keys", "C-c")
        wait_for(lambda: self.scratch() == self.scratch_before and not self.survivors(),
                 self.screen)

    def test_a_dropped_file_is_checked_and_the_result_stays(self):
        mine = self.write("내 풀이.py", WRONG.read_text())
        self.start(DOWNLOAD, native(mine))
        self.sees("it is checked again")
        self.assertIn("tie-by-search-order", self.screen())
        shutil.copy(SOLUTIONS / "right/heap.py", mine)
        self.sees("Fixed: on")
        self.sees("Accepted")

    def test_a_dropped_group_is_run_only_once_the_leader_agrees(self):
        self.write("study/kim/16236.py", "print(0)")
        self.start(DOWNLOAD, native(self.folder / "study"))
        self.sees("[y/N]")
        self.assertNotIn("Wrong answer", self.screen())
        self.type("y")
        self.sees("Wrong answer")

    def test_a_double_click_explains_itself_and_takes_a_file(self):
        self.start(DOWNLOAD)
        self.sees("Drag your source file")
        self.type(f'"{native(WRONG)}"')
        self.sees("Wrong answer")
