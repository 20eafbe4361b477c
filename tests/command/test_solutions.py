"""Each program in tests/solutions gets the verdict and the mistakes on its first line."""
import shutil

from harness import SOLUTIONS, Case, judge

OPTIONAL = {".kt": "kotlinc", ".rs": "rustc", ".go": "go"}
# The size that a failing board must come down to, where that is over 4.
LARGE = {"small-infinity": 15, "eats-own-marker": 7, "search-per-fish": 20,
         "search-revisits-cells": 20}


class Solutions(Case):
    def check(self, path, *flags):
        verdicts, *ids = path.read_text().splitlines()[0].split("expect:")[1].split()
        # A hang is no less one for being cut short.
        hangs = "TLE" in verdicts and not any(name.startswith("search-") for name in ids)
        report = judge(*flags, *(["--time-limit", "1"] if hangs else []), path)
        self.assertIn(report["verdict"], verdicts.split("|"), report)
        self.assertCountEqual([mistake["id"] for mistake in report["mistakes"]], ids, report)
        if ids:
            size = int(report["counterexample"]["input"].split()[0])
            self.assertLessEqual(size, min(LARGE.get(name, 4) for name in ids), report)

    def test_pypy(self):
        if not shutil.which("pypy3"):
            self.skipTest("pypy3 is not installed")
        self.check(SOLUTIONS / "right/heap.py", "--as", "pypy")


def add_test(path):
    def test(self):
        if path.suffix in OPTIONAL and not shutil.which(OPTIONAL[path.suffix]):
            self.skipTest(f"{OPTIONAL[path.suffix]} is not installed")
        self.check(path)
    setattr(Solutions, f"test_{path.parent.name}_{path.name}".replace(".", "_"), test)


for solution in SOLUTIONS.glob("*/*"):
    add_test(solution)
