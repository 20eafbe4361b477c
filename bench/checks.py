"""Times whole checks against a yardstick: one build and one run, which a learner pays without us.

Takes the command, and then programs. With --against OTHER, another build takes turns with it.
"""
import argparse
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Dict, List, Optional, Sequence

TIME_LIMITS = {".py": 8, ".js": 8, ".java": 5, ".c": 2, ".cpp": 2}
BOARD = b"2\n1 9\n0 0\n"


def timed(command: Sequence[str], folder: str, most: Optional[float] = None) -> float:
    start = time.monotonic()
    subprocess.run(command, cwd=folder, input=BOARD, capture_output=True, timeout=most)
    return time.monotonic() - start


def yardstick(path: Path, folder: str) -> Optional[float]:
    """None for a program that does not end even on that board."""
    name = str(path.resolve())
    steps = {".py": [["python3", name]], ".js": [["node", name]], ".java": [["java", name]],
             ".c": [["gcc", "-O2", name, "-lm"], ["./a.out"]],
             ".cpp": [["g++", "-O2", name], ["./a.out"]]}[path.suffix]
    try:
        return sum(timed(step, folder, 5) for step in steps)
    except (subprocess.TimeoutExpired, FileNotFoundError):
        return None


def from_save_to_recheck(command: str, path: Path, folder: str) -> float:
    copy = Path(shutil.copy(path, folder))
    with subprocess.Popen([command, "--lang", "en", "check", "--watch", "--no-hints", str(copy)],
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as watcher:
        assert watcher.stderr
        next(line for line in watcher.stderr if "Ctrl-C" in line)
        start = time.monotonic()
        copy.write_bytes(copy.read_bytes() + b"\n")
        next(line for line in watcher.stderr if line.startswith(("Fixed", "Still", "Each")))
        taken = time.monotonic() - start
        watcher.terminate()
    return taken


def measure(path: Path, command: str, other: Optional[str]) -> Dict[str, float]:
    start = time.monotonic()
    done = subprocess.run([command, "check", "--json", str(path)], capture_output=True)
    report = json.loads(done.stdout)
    taken = time.monotonic() - start
    failure = report["counterexample"]
    size = int(failure["input"].split()[0]) if failure else 0
    is_stopped = (report["mended"] or report["verdict"]) in ("TLE", "MLE", "OLE")
    kind = "wrong" if failure else "right"
    if is_stopped:
        kind = "hang" if size <= 8 else "slow"
    figures = {f"{kind}: seconds": taken}
    if failure:
        figures["any failure: seconds"] = taken
    if is_stopped:
        figures[f"{kind}: of the time limit"] = taken / TIME_LIMITS[path.suffix]
        return figures
    with tempfile.TemporaryDirectory() as folder:
        if other:
            others = timed([other, "check", str(path.resolve())], folder)
            figures[f"{kind}: times as fast as the other"] = others / taken
        if one_run := yardstick(path, folder):
            figures[f"{kind}: seconds over the yardstick"] = taken - one_run
            if failure:
                recheck = from_save_to_recheck(command, path, folder)
                figures["watch: times the yardstick"] = recheck / one_run
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("programs", nargs="+", type=Path)
    parser.add_argument("--against")
    given = parser.parse_args()
    figures: Dict[str, List[float]] = defaultdict(list)
    for path in given.programs:
        for name, value in measure(path, given.command, given.against).items():
            figures[name].append(value)
            print(f"{path.name:45} {name:40} {value:6.2f}", flush=True)
    print(f"\n{'':40} {'count':>6} {'median':>7} {'90th':>7} {'most':>7}")
    for name, values in sorted(figures.items()):
        values.sort()
        print(f"{name:40} {len(values):6} {statistics.median(values):7.2f}"
              f" {values[9 * len(values) // 10]:7.2f} {values[-1]:7.2f}")


if __name__ == "__main__":
    main()
