"""What the tests of the built command share."""
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BABYSHARK_BUILD", ROOT / "build"))
BINARY = BUILD / "babyshark"
SOLUTIONS = ROOT / "tests/solutions"
ENV = {**os.environ, "LC_ALL": "C", "TERM": "xterm", "NO_COLOR": ""}
TIE = "3\n0 9 0\n3 0 2\n1 0 1\n"  # Its answer is 6.


def run(command, stdin="", env=None, **options):
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    done = subprocess.run([str(word) for word in command], input=data, capture_output=True,
                          env={**ENV, **(env or {})}, timeout=600, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def shark(*args, **options):
    return run([BINARY, *args], **options)


def judge(*args, **options):
    """The JSON report on one program."""
    return json.loads(shark("check", "--json", *args, **options).stdout)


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
        self.folder = Path(folder.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def succeeds(self, done):
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def refuses(self, done, *parts, stdout=""):
        self.assertEqual((done.returncode, done.stdout), (2, stdout), done.stderr)
        for part in parts:
            self.assertIn(part, done.stderr)
