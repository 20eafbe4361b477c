"""Plants single edits in right programs, and looks for any that `check` accepts and that is wrong.

Takes the command, the number of edits, and the programs. scripts/bench runs it. An edit that is
accepted is tried again on other boards, and is printed, to be read if those pass it too.
"""
import collections
import json
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterator

from planted import NOT_CODE, Edit, edits_of

HARDER = ("--seed", "2", "--stress", "2")


def smaller_bounds(program: Path) -> Iterator[Edit]:
    """Each number from 10 on, less one and halved."""
    lines = program.read_text("utf-8").split("\n")
    for at, line in enumerate(lines):
        for match in [] if NOT_CODE.match(line) else re.finditer(r"\b\d\d+\b", line):
            for number in (int(match[0]) - 1, int(match[0]) // 2):
                edited = f"{line[:match.start()]}{number}{line[match.end():]}"
                yield Edit(program, [at + 1], "\n".join(lines[:at] + [edited] + lines[at + 1:]))


def fate_of(command: str, edit: Edit) -> str:
    def verdict(*flags: str) -> str:
        words = [command, "check", "--json", "--no-hints", "--jobs", "1", "--time-limit", "0.3"]
        done = subprocess.run([*words, *flags, str(path)], capture_output=True, check=False)
        return str(json.loads(done.stdout)["verdict"])

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / edit.program.name
        path.write_text(edit.text, "utf-8")
        usual = verdict()
        if usual != "AC":
            return "does not build" if usual == "CE" else "caught"
        fate = "accepted" if verdict(*HARDER) == "AC" else "accepted, and wrong"
    pairs = zip(edit.program.read_text("utf-8").split("\n"), edit.text.split("\n"))
    old, new = next((old, new) for old, new in pairs if old != new)
    print(f"{fate}: {edit.program.name}\n  - {old.strip()}\n  + {new.strip()}", flush=True)
    return fate


def main(command: str, count: str, *programs: str) -> None:
    edits = [edit for program in map(Path, programs)
             for kind in (edits_of, smaller_bounds) for edit in kind(program)
             if edit.text != program.read_text("utf-8")]
    chosen = random.Random(1).sample(edits, min(int(count), len(edits)))
    with ThreadPoolExecutor(2) as pool:
        fates = collections.Counter(pool.map(lambda edit: fate_of(command, edit), chosen))
    for fate, times in fates.most_common():
        print(f"{times:5} {fate}")


if __name__ == "__main__":
    main(*sys.argv[1:])
