"""What the tests of the built command share."""
import contextlib
import glob
import hashlib
import json
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BABYSHARK_BUILD", ROOT / "build"))
BINARY = BUILD / "babyshark"
SOLUTIONS = ROOT / "tests/solutions"
ENV = {**os.environ, "LC_ALL": "C", "TERM": "xterm", "NO_COLOR": "",
       "XDG_CACHE_HOME": str(BUILD.resolve() / "cache")}
NO_SEARCH = {"BABYSHARK_NO_SEARCH": "1"}  # It takes most of a wrong program's check.
TRACED = (".py", ".java", ".js", ".c", ".cpp")
TIE = "3\n0 9 0\n3 0 2\n1 0 1\n"  # Its answer is 6.
DIGESTS = ["6414cb436543411c", "6b878070a5c4acff"]


def run(command, stdin="", env=None, **options):
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    done = subprocess.run([str(word) for word in command], input=data, capture_output=True,
                          env={**ENV, **(env or {})}, timeout=600, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "[missing message" not in done.stdout + done.stderr, done
    return done


def shark(*args, **options):
    return run([BINARY, *args], **options)


@contextlib.contextmanager
def in_background(*args, env, **options):
    """The command, with Ctrl-C at work. A test that fails does not wait for it to end."""
    with subprocess.Popen([BINARY, *args], env={**ENV, **env}, **options,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as it:
        try:
            yield it
        finally:
            it.kill()


def live_paths(folder, pattern):
    """For folders that change as we look. Path.glob raises if one goes away meanwhile."""
    return [Path(folder, name) for name in glob.glob(pattern, root_dir=folder)]


def judge(*args, **options):
    """The JSON report on one program."""
    return json.loads(shark("check", "--json", *args, **options).stdout)


def digests(shark):
    """Of boards from every family, and of their answers. They are the same on every system."""
    boards = "".join(shark("gen", line.split()[0], "--count", "40").stdout
                     for line in shark("gen").stdout.splitlines())
    answers = shark(stdin=boards + shark("gen", "mixed", "--size", "300").stdout).stdout
    return [hashlib.sha256(text.encode()).hexdigest()[:16] for text in (boards, answers)]


def expectation(path):
    """The verdicts and the mistakes on the first line of a program in tests/solutions.

    A ~ follows a mistake that explains only a part.
    """
    verdicts, *ids = path.read_text("utf-8").splitlines()[0].split("expect:")[1].split()
    return verdicts.split("|"), ids


def fault_lines(path):
    """Those that are marked "fault", in a language whose lines we can name."""
    lines = path.read_text("utf-8").splitlines() if path.suffix in TRACED else []
    return [at + 1 for at, line in enumerate(lines) if re.search(r"(#|//) fault\b", line)]


def limit_for(path):
    """Flags that keep a program's verdict the same on any machine, and the wait for it short."""
    verdicts, ids = expectation(path)
    if path.name == "no-route-is-100.cpp":  # It is wrong, and also nearly too slow.
        return ["--time-limit", "30"]
    hangs = "TLE" in verdicts and not any(name.startswith("search-") for name in ids)
    return ["--time-limit", "1"] if hangs else []


def wait_for(condition, describe=lambda: ""):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"it never happened\n{describe()}"
        time.sleep(0.02)


class Case(unittest.TestCase):
    """A test with a folder of its own."""
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        # A fixed name, since `group` could read a random one as a problem's number.
        self.folder = Path(folder.name, "files")
        self.folder.mkdir()
        self.folder.parent.chmod(0o711)  # A test may let another user into its folder.

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def succeeds(self, done):
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def meets_expectation(self, report, path):
        """Also: a line marked "fault" is the cause, or one of several that would do. A line that
        ends in "seen: KIND" is where the first wrong step shows."""
        verdicts, ids = expectation(path)
        self.assertIn(report["verdict"], verdicts, report)
        named = [m["id"] + "~" * m["partial"] for m in report["mistakes"]]
        self.assertCountEqual(named, ids, report)
        if fault_lines(path):
            self.assertIn((report["cause"] or {}).get("line"), fault_lines(path), report)
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if marker := re.search(r"seen: ([a-z-]+)$", line):
                seen = report["observed"] or {}
                self.assertEqual((seen.get("kind"), seen.get("line")), (marker[1], number), report)

    def refuses(self, done, *parts, stdout=""):
        self.assertEqual((done.returncode, done.stdout), (2, stdout), done.stderr)
        for part in parts:
            self.assertIn(part, done.stderr)
