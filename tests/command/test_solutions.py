"""Each program in tests/solutions gets the verdict and the mistakes on its first line.

Each line that is marked "fault" must be the cause. Without BABYSHARK_FULL, that is asked of the
trace alone where it can tell, and of the programs with no mark only a few are judged.
"""
import os
import unittest

from harness import NO_SEARCH, SOLUTIONS, Case, expectation, fault_lines, judge, limit_for

FULL = "BABYSHARK_FULL" in os.environ
RARE = (".kt", ".rs", ".go")
ONLY_AN_EDIT_FINDS = {"missing-bound.py"}
# The size that a failing board must come down to, where that is over 4.
LARGE = {"small-infinity": 17, "eats-own-marker": 7, "search-per-fish": 20,
         "search-revisits-cells": 20}


class Solutions(Case):
    def check(self, path, *flags):
        _, ids = expectation(path)
        searches = fault_lines(path) if FULL else path.name in ONLY_AN_EDIT_FINDS
        report = judge(*flags, *limit_for(path), path, env={} if searches else NO_SEARCH)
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
    return [path for path in paths if FULL or fault_lines(path) or path in firsts.values()]


for solution in chosen():
    setattr(Solutions, f"test_{solution.parent.name}_{solution.name}".replace(".", "_"),
            lambda self, path=solution: self.check(path))
