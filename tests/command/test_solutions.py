"""Each program in tests/solutions gets the verdict and the mistakes on its first line.

Without BABYSHARK_FULL, only the first of each language in each folder is judged.
"""
import os
import unittest

from harness import SOLUTIONS, Case, expectation, judge, limit_for

FULL = "BABYSHARK_FULL" in os.environ
RARE = (".kt", ".rs", ".go")
# The size that a failing board must come down to, where that is over 4.
LARGE = {"small-infinity": 17, "eats-own-marker": 7, "search-per-fish": 20,
         "search-revisits-cells": 20}


class Solutions(Case):
    def check(self, path, *flags):
        _, ids = expectation(path)
        report = judge(*flags, *limit_for(path), path)
        self.meets_expectation(report, path)
        if ids and not any(name.endswith("~") for name in ids):
            size = int(report["counterexample"]["input"].split()[0])
            self.assertLessEqual(size, min(LARGE.get(name, 4) for name in ids), report)

    @unittest.skipUnless(FULL, "needs PyPy")
    def test_pypy(self):
        self.check(SOLUTIONS / "right/heap.py", "--as", "pypy")


def chosen():
    paths = sorted(SOLUTIONS.glob("*/*"), reverse=True)
    firsts = {(path.parent, path.suffix): path for path in paths if path.suffix not in RARE}
    return paths if FULL else firsts.values()


for solution in chosen():
    setattr(Solutions, f"test_{solution.parent.name}_{solution.name}".replace(".", "_"),
            lambda self, path=solution: self.check(path))
