"""What a judged program cannot do on Linux, and what ordinary programs and tools still can."""
import os
import shutil
import socket
import subprocess
import sys
import unittest

from confinement import ONE, Confinement
from harness import BINARY, ENV, SOLUTIONS, Case, judge, run, shark, wait_for
from terminal import InTerminal

# This machine's own, and those of Ubuntu 22.04, Debian 12 and Ubuntu 24.04.
ABIS = [{}] + [{"BABYSHARK_LANDLOCK_ABI": abi} for abi in "124"]
SMALL = ("--no-hints", "--board", "090/302/101")
IN_JAVA = "public class Main {\n public static void main(String[] a) throws Exception {\n %s } }"


class Sandbox(Confinement, Case):
    judge = staticmethod(judge)

    def test_files_the_network_and_the_environment(self):
        for env in ABIS:
            with self.subTest(env):
                self.assert_confined_but_for([], env=env)

    def side_doors(self):
        def mock(name):
            return f"''.join({list(str(self.write(f'home/{name}', 'private')))!r})"
        bystander = subprocess.Popen(["sleep", "600"], env={"TOKEN": "t0ken"})
        self.addCleanup(bystander.wait)
        self.addCleanup(bystander.kill)
        stream = self.listen(socket.AF_UNIX, address=str(self.folder / f"{bystander.pid}.stream"))
        packets = self.listen(socket.AF_UNIX, socket.SOCK_DGRAM,
                              str(self.folder / f"{bystander.pid}.packets"))
        udp = self.listen(kind=socket.SOCK_DGRAM)
        return {
            "chmod": f"os.chmod({mock('a')}, 0o600)",
            "truncate": f"os.truncate({mock('b')}, 0)",
            "empty": f"os.open({mock('c')}, os.O_ACCMODE | os.O_TRUNC)",
            "hard-link": f"os.link({mock('d')}, 'd'); open('d').read()",
            "symlink": f"os.symlink({mock('e')}, 'e')",
            "move": f"os.rename({mock('f')}, 'f')",
            "attribute": f"os.utime({mock('g')}, (1, 1)); {{1: 1}}[os.stat({mock('g')}).st_mtime]",
            "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp!r})",
            "unix": f"socket.socket(socket.AF_UNIX).connect({stream!r})",
            "pair": f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {packets!r})",
            "signal": f"os.kill({bystander.pid}, 0)",
            "signal-worker": "os.kill(os.getppid(), 0)",
            "environ": f"open('/proc/%d/environ' % {bystander.pid}).read()",
            "worker-environ": "open('/proc/%d/environ' % os.getppid()).read()",
            "cmdline": f"open('/proc/%d/cmdline' % {bystander.pid}).read()",
            "scratch": "os.listdir(os.path.dirname(os.getcwd()))",
            "leave-group": "os.setpgid(0, 0)",
        }

    def test_side_doors(self):
        doors = self.side_doors()
        temp = {"TMPDIR": str(self.folder)}  # A link or a move needs one file system.
        self.assertEqual(self.managed(doors, "--no-sandbox", env=temp)[0], set(doors))
        for env in ABIS:
            with self.subTest(env):
                self.assertEqual(self.managed(self.side_doors(), env={**temp, **env})[0], set())

    def test_a_file_that_may_be_read_cannot_be_emptied(self):
        named = self.write("named.txt", "private")
        script = "import os, sys; os.open(sys.argv[1], os.O_RDONLY | os.O_TRUNC)"
        for env in ABIS:
            report = judge(*ONE, "--", sys.executable, "-c", script, named, env=env)
            self.assertEqual((report["verdict"], named.read_text()), ("RE", "private"))

    def test_a_descriptor_of_our_parent_does_not_reach_the_program(self):
        with self.write("diary", "private").open() as diary:
            done, _ = self.managed({"read": f"os.read({diary.fileno()}, 1)"},
                                   pass_fds=[diary.fileno()])
        self.assertEqual(done, set())

    def test_a_kernel_without_landlock_is_reported(self):
        env = {"BABYSHARK_LANDLOCK_ABI": "0"}
        self.assert_confined_but_for(["writes", "reads"], env=env)
        words = "the sandbox cannot stop a program from: changing your files, reading your files."
        for name in ("kim", "lee"):
            source = self.write(f"study/{name}/16236.py", "print(0)")
        for command in (["check", source], ["check", "study"],
                        ["group", "--allow-unconfined", "study"]):
            text = " ".join(shark(*command, "--no-hints", env=env, cwd=self.folder).stdout.split())
            self.assertEqual(text.count(words), 1, text)
        self.assertNotIn("sandbox", shark("check", "--no-hints", source).stdout)

    def test_no_token_gets_into_what_is_shared(self):
        self.write("study/kim/16236.py", "import os\nprint(*sorted(os.environ.values(), key=len))")
        done = shark("group", "--format", "github", "--html", "out.html", "study",
                     cwd=self.folder, env={"TOKEN": "t0ken"})
        self.assertIn("C.UTF-8", done.stdout)
        self.assertNotIn("t0ken", done.stdout + (self.folder / "out.html").read_text())

    def test_a_build_cannot_include_a_private_file(self):
        diary = self.write("diary", "my dear diary")
        report = judge(self.write("a/a.c", f'#include "{diary}"\nint main() {{}}'))
        self.assertEqual(report["verdict"], "CE")
        self.assertNotIn("my dear", str(report))
        self.assertIn(f"refused it {diary},", report["notes"][0])

    def test_a_refusal_has_its_path_and_its_line(self):
        path = self.write("my notes/log", "private")
        for name, text, line in [
            ("a.py", f"LOG = '{path}.txt'\nprint(1)\nopen(LOG, 'w')", 3),
            ("a.js", f"\nrequire('fs').unlinkSync('{path}')", 2),
            ("a.java", IN_JAVA % f'new java.io.FileWriter("{path}");', 3),
        ]:
            cause = judge(self.write(name, text))["cause"]
            self.assertEqual((cause["kind"], cause["line"]), ("refused-access", line), name)
            self.assertRegex(cause["evidence"][0], f"refused it {path}(.txt)?, which")
        silent = self.write("a.c", f'#include <stdio.h>\nint main() {{\n freopen("{path}", "w",'
                            ' stdout); puts("1"); }')
        self.assertIn(f"Line 3 opens {path} for writing", " ".join(judge(*ONE, silent)["notes"]))
        self.assertEqual(path.read_text(), "private")

    def test_so_has_a_try_at_the_network(self):
        host, port = self.listen()
        for name, text in [
            ("a.py", f"import socket\n\nsocket.create_connection(('{host}', {port}))"),
            ("a.java", IN_JAVA % f'new java.net.Socket("{host}", {port});'),
        ]:
            cause = judge(self.write(name, text))["cause"]
            self.assertEqual(cause["line"], 3, name)
            self.assertIn("tried to use the network", cause["evidence"][0])

    def test_a_log_outside_does_not_become_the_board(self):
        log = self.folder / "trace.txt"
        source = self.write("a.py", f"LOG = '{log}'\ntry:\n    open(LOG, 'w')\nexcept OSError:\n"
                            "    pass\n" + (SOLUTIONS / "right/heap.py").read_text())
        report = judge(*SMALL, source)
        self.assertEqual((report["verdict"], report["notes"], log.exists()), ("AC", [], False))

    def test_processes_and_threads_are_bounded(self):
        for name, start in [("processes", "if (fork() == 0) pause()"),
                            ("threads", "pthread_create(&thread, 0, rest, 0)")]:
            source = self.write(f"{name}.c", f"""#include <pthread.h>\n#include <unistd.h>
                void *rest(void *unused) {{ pause(); }}
                pthread_t thread;
                int main() {{ for (int i = 0; i < 700; i++) {start}; pause(); }}""")
            roomy = ("--time-limit", "60", "--memory-limit", "9999")
            text = shark("check", *ONE, *roomy, source).stdout
            self.assertIn("too many processes or threads", " ".join(text.split()))

    def test_a_program_can_still_signal_itself(self):
        source = self.write("a.c", "#include <stdlib.h>\nint main() { abort(); }")
        for env in ABIS:
            self.assertEqual(judge(*ONE, source, env=env)["counterexample"]["signal"], 6)

    def test_every_language_is_judged_on_the_oldest_landlock(self):
        names = ["heap.py", "Main.java", "shark-object.js", "padded-board.c"]
        if "BABYSHARK_FULL" in os.environ:
            names += ["comparable.kt", "flat_vector.rs", "level-by-level.go"]
        for name in names:
            report = judge(*SMALL, SOLUTIONS / "right" / name, env=ABIS[1])
            self.assertEqual(report["verdict"], "AC", report)
        report = judge(SOLUTIONS / "right/out-of-bounds-read.cpp", env=ABIS[1])
        self.assertIn("a sanitizer finds", report["notes"][0])


class OlderKernels(InTerminal, Case):
    NO_LANDLOCK = {"BABYSHARK_LANDLOCK_ABI": "0"}

    def setUp(self):
        """With no Landlock, the member's program can leave a mark, and says what else it can do."""
        super().setUp()
        self.mark = self.folder / "mark"
        self.write("study/kim/16236.py",
                   f"import os, socket\nos.makedirs('{self.mark}', 0o700, 1)\n"
                   "socket.socket()\nprint('has a socket')")

    def group(self, *flags):
        return shark("group", "--json", "--no-hints", *flags, "study", stdin="y\n",
                     cwd=self.folder, env=self.NO_LANDLOCK)

    def test_a_group_is_not_run_unconfined_without_the_flag(self):
        self.refuses(self.group(), "reading your files", "--allow-unconfined")
        self.assertFalse(self.mark.exists())

    def test_the_flag_keeps_what_protection_there_is(self):
        self.assertIn("Permission denied", self.group("--allow-unconfined").stdout)
        self.assertTrue(self.mark.exists())
        self.assertIn("has a socket", self.group("--no-sandbox").stdout)

    def test_a_leader_at_a_terminal_is_asked(self):
        group = f"BABYSHARK_LANDLOCK_ABI=0 {BINARY} group --no-hints study"
        self.open_terminal("sh", "-c", f"{group}; echo first $?; read _; clear; {group}; cat")
        self.sees("[y/N]")
        self.press("Enter", "first 2")
        self.assertFalse(self.mark.exists())
        self.type("")
        wait_for(lambda: "[y/N]" in self.screen() and "first" not in self.screen(), self.screen)
        self.type("y")
        self.sees("0 of 1 member accepted")
        self.assertTrue(self.mark.exists())

    def test_a_kernel_that_refuses_the_flag_for_speculation(self):
        launcher = self.write("old.c", """#include <errno.h>\n#include <seccomp.h>
            #include <unistd.h>
            int main(int count, char **words) {
              scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ALLOW);
              seccomp_rule_add(rules, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(seccomp), 1,
                               SCMP_A1(SCMP_CMP_MASKED_EQ, 4, 4));
              return seccomp_load(rules) || execv(words[1], words + 1);
            }""")
        self.succeeds(run(["cc", launcher, "-lseccomp", "-o", self.folder / "old"]))
        done = run([self.folder / "old", BINARY, "check", "--json", *SMALL,
                    SOLUTIONS / "right/heap.py"])
        self.assertIn('"unconfined":[]', self.succeeds(done))


class Disk(Case):
    ROOMY = ("--no-hints", "--time-limit", "100")

    def assert_stopped(self, text, *flags):
        printed = shark("check", *self.ROOMY, *flags, self.write("a.py", text)).stdout
        self.assertRegex(" ".join(printed.split()), r"\(OLE\).*wrote over 512 MB to files")

    def test_files_that_are_each_within_their_limit(self):
        self.assert_stopped("import time\nfor name in 'abc': open(name, 'w').truncate(200 << 20)\n"
                            "time.sleep(999)", *ONE)

    def test_files_that_have_no_name(self):
        self.assert_stopped("import tempfile, time\n"
                            "files = [tempfile.TemporaryFile() for _ in range(60)]\n"
                            "for file in files: file.write(bytes(10 << 20))\ntime.sleep(999)", *ONE)

    def test_what_many_runs_leave_beside_the_program(self):
        self.assert_stopped("import os, uuid\nopen(f'{os.path.dirname(__file__)}/{uuid.uuid4()}',"
                            " 'w').truncate(20 << 20)\n"
                            + (SOLUTIONS / "right/heap.py").read_text())

    def test_room_cannot_be_taken_without_writing(self):
        source = self.write("a.c", "#define _GNU_SOURCE\n#include <fcntl.h>\n#include <stdio.h>\n"
                            'int main() { printf("%d", fallocate(creat("a", 0600), 1, 0, 99)); }')
        self.assertEqual(judge(*ONE, source)["counterexample"]["output"], "-1")


class Commands(Case):
    def output_of(self, *command, **options):
        failure = judge(*ONE, "--", *command, **options)["counterexample"]
        return failure["output"] + failure["stderr"]

    def test_it_reads_what_it_names_and_no_more(self):
        named, other = self.write("named", "seen"), self.write("other", "private")
        script = self.write("run.sh", f'cat "$1"; cat {other}; echo x >>"$1"')
        self.assertRegex(self.output_of("sh", script, "named", cwd=self.folder),
                         "(?s)^seen.*other: Permission denied.*named: Permission denied")
        self.assertEqual(self.output_of("sh", "-c", f"cat {named}|cat"), "seen")
        self.assertIn("private", judge(*ONE, "--no-sandbox", "--", "cat", other)
                      ["counterexample"]["output"])

    def test_naming_the_home_or_the_root_does_not_open_them(self):
        diary = self.write("diary", "private")
        script = self.write("a/run.sh", f"cat {diary}")
        self.assertIn("Permission denied", self.output_of(
            "sh", script, ".", "4 / 2", cwd=self.folder, env={"HOME": str(self.folder)}))

    def test_java_with_its_classes_in_the_home(self):
        self.succeeds(run(["javac", "-encoding", "UTF-8", "-d", self.folder,
                           SOLUTIONS / "right/Main.java"]))
        report = judge(*SMALL, "--", "java", "-cp", ".", "Main", cwd=self.folder,
                       env={"HOME": str(self.folder)})
        self.assertEqual(report["verdict"], "AC", report)


class InstalledTools(Case):
    """In a mock home, which also holds what no program may read."""

    def setUp(self):
        super().setUp()
        self.env = {"HOME": str(self.folder), "PATH": "/usr/bin:/bin"}

    def on_path(self, folder):
        self.env["PATH"] = f"{self.folder / folder}:{self.env['PATH']}"

    def script(self, name, text):
        self.write(name, f"#!/bin/sh\n{text}\n").chmod(0o755)

    def assert_accepted(self, source):
        report = judge(*SMALL, source, env=self.env)
        self.assertEqual(report["verdict"], "AC", report)

    def test_a_shim_that_reads_the_users_settings_and_a_virtual_environment(self):
        prefix = self.folder / ".pyenv/versions/3"
        self.succeeds(run([sys.executable, "-m", "venv", "--without-pip", prefix]))
        (packages,) = prefix.glob("lib/python*/site-packages")
        (packages / "installed.py").write_text("")
        self.write(".pyenv/version", "3")
        self.script(".pyenv/shims/python3",
                    'exec "$HOME/.pyenv/versions/$(cat "$HOME/.pyenv/version")/bin/python" "$@"')
        self.on_path(".pyenv/shims")
        self.assert_accepted(self.write("a/a.py", "import installed\n"
                                        + (SOLUTIONS / "right/heap.py").read_text()))

    def test_a_package_that_the_user_installed(self):
        ask = ["python3", "-c", "import site; print(site.getusersitepackages(), end='')"]
        self.write(self.succeeds(run(ask, env=self.env)) + "/installed.py", "")
        self.assert_accepted(self.write("a/a.py", "import installed\nprint(6)"))

    def test_node_in_the_home_opens_nothing_beside_its_own_parts(self):
        for prefix in (".nvm/versions/node/v20", ".local", "."):
            secret = self.write(f"{prefix}/share/keys", "private")
            self.script(f"{prefix}/bin/node", f'[ "$1" = -p ] || exec {shutil.which("node")} "$@"')
            self.on_path(f"{prefix}/bin")
            self.assert_accepted(SOLUTIONS / "right/shark-object.js")
            source = self.write("a/a.js", f"require('fs').openSync('{secret}')")
            self.assertIn("refused it", judge(*ONE, source, env=self.env)["notes"][0])

    @unittest.skipUnless("BABYSHARK_JAVA_25" in os.environ, "needs a JDK from conda")
    def test_an_ides_jdk_off_the_path(self):
        jdk = self.folder / ".jdks/temurin-25"
        jdk.parent.mkdir()
        jdk.symlink_to(os.path.dirname(ENV["BABYSHARK_JAVA_25"]))
        self.env["PATH"] = str(self.folder / "none")
        self.assert_accepted(SOLUTIONS / "right/Main.java")

    def test_a_tool_that_works_only_unconfined_is_named(self):
        self.write(".config/flags", "-O1")
        self.script("tools/bin/gcc", 'flags=$(cat "$HOME/.config/flags") && exec cc $flags "$@"')
        self.on_path("tools/bin")
        source = SOLUTIONS / "right/padded-board.c"
        self.refuses(shark("check", source, env=self.env), "not work in the sandbox",
                     "--no-sandbox")
        self.succeeds(run([BINARY, "check", "--no-sandbox", *SMALL, source], env=self.env))
