"""Times the checks that wait on a limit or on a budget, as shares of the time limit.

Takes the command, and then any programs in place of those in tests/solutions/limits. The shares
leave out the plain build, which is taken to last as long as a check that makes one short run.
"""
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Optional, Tuple

TIME_LIMITS = {".py": 8, ".js": 8, ".java": 5, ".c": 2, ".cpp": 2}
SOLUTIONS = Path("tests/solutions")


def timed_check(command: str, *words: str) -> Tuple[str, Optional[float], float, float]:
    """The verdict; and when a line was first named while waiting, the verdict came, and all."""
    start, named, judged = time.monotonic(), None, None
    with subprocess.Popen([command, "--lang", "en", "check", "--json", *words], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as check:
        assert check.stdout and check.stderr
        for line in check.stderr:
            if named is None and line.startswith(words[-1] + ":"):
                named = time.monotonic() - start
            if line.endswith("LE)\n") or line.endswith("(RE)\n"):
                judged = time.monotonic() - start
        report = json.load(check.stdout)
    ended = time.monotonic() - start
    return f"{report['verdict']} {report['boards']:5}", named, judged or ended, ended


def main(command: str, *programs: str) -> None:
    print(f"{'':45} {'boards':>9} {'build s':>8} {'line':>6} {'told':>6} {'whole s':>8}")
    for path in map(Path, programs) if programs else sorted(SOLUTIONS.glob("limits/*")):
        one_short_run = ("--board", "19/00", "--time-limit", "0.01", str(path))
        timed_check(command, *one_short_run)  # It fills the cache.
        build = timed_check(command, "--no-hints", *one_short_run)[3]
        verdict, named, judged, ended = timed_check(command, str(path))
        line, end = (f"{(moment - build) / TIME_LIMITS[path.suffix]:6.2f}" if moment else " " * 6
                     for moment in (named, judged))
        print(f"{path.name:45} {verdict:>9} {build:8.2f} {line} {end} {ended:8.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
