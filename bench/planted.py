"""Plants single edits in right programs, and counts how often `check` names the edited line.

Takes the command, the number of edits, and the programs. scripts/bench runs it.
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
from typing import Counter, Iterator, List, NamedTuple, Tuple

# A slip of the hand, as a pattern and what takes its place.
SLIPS = [
    (r"<=", "<"), (r">=", ">"), (r"(?<=[\w\])] )<(?= )", "<="), (r"(?<=[\w\])] )>(?= )", ">="),
    (r"(?<=[\w\])] )<(?= )", ">"), (r"(?<=[\w\])] )>(?= )", "<"), (r"(?<![=!])==", "!="),
    (r"!=", "=="), (r"\+=", "="), (r"\+=", "-="), (r"(?<=[\w\])] )\+(?= )", "-"),
    (r" ?\+ ?1\b", ""), (r" ?- ?1\b", ""),
    (r"\b0\b", "1"), (r"\b1\b", "0"), (r"\b1\b", "2"), (r"\b2\b", "3"),
    (r"\b4\b", "3"), (r"\band\b", "or"), (r"&&", "||"), (r"\bcontinue\b", "break"),
    (r"\bTrue\b", "False"), (r"\btrue\b", "false"), (r"\[(\w+)\]\[(\w+)\]", r"[\2][\1]"),
    (r"\bpopleft\b", "pop")]
STATEMENT = re.compile(r"[\w.]+(\[.*\])?( ?[-+]?= ?[^=].*|\+\+|--|\(.*\));?|break;?|continue;?")
NOT_CODE = re.compile(r"\s*(#|//|/?\*|import |from |using |package )")


class Edit(NamedTuple):
    program: Path
    lines: List[int]  # The edited one. For one that was deleted, those on either side of it.
    text: str  # Of the whole program.


def edits_of(program: Path) -> Iterator[Edit]:
    lines = program.read_text("utf-8", "replace").split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip() and not NOT_CODE.match(line)]
    for at, line in enumerate(lines):
        code = re.split(r"#|//\s", line)[0]
        for pattern, slip in [] if NOT_CODE.match(line) else SLIPS:
            for match in re.finditer(pattern, code):
                edited = line[:match.start()] + match.expand(slip) + line[match.end():]
                yield Edit(program, [at + 1], "\n".join(lines[:at] + [edited] + lines[at + 1:]))
        if STATEMENT.fullmatch(code.strip()) and at in filled[1:-1]:
            beside = [filled[filled.index(at) + step] + 1 for step in (-1, 1)]
            yield Edit(program, beside, "\n".join(lines[:at] + [""] + lines[at + 1:]))


def lines_blamed(command: str, edit: Edit) -> Tuple[bool, List[int]]:
    """Whether the edit makes a program that builds and fails, and the lines of its cause."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / edit.program.name
        path.write_text(edit.text, "utf-8")
        done = subprocess.run([command, "check", "--json", "--time-limit", "1", str(path)],
                              capture_output=True, check=False)
    report = json.loads(done.stdout)
    lines: List[int] = report["cause"]["lines"] if report["cause"] else []
    return report["verdict"] not in ("AC", "CE"), lines


def main(command: str, count: str, *programs: str) -> None:
    edits = [edit for program in programs for edit in edits_of(Path(program))]
    tally: Counter[Tuple[str, str]] = collections.Counter()
    sample = random.Random(1).sample(edits, min(int(count), len(edits)))
    results = ThreadPoolExecutor(2).map(lambda edit: lines_blamed(command, edit), sample)
    for edit, (fails, lines) in zip(sample, results):
        for group in ("all", edit.program.suffix) if fails else ():
            tally[group, "fail"] += 1
            tally[group, "no cause"] += not lines
            tally[group, "first"] += bool(set(lines[:1]) & set(edit.lines))
            tally[group, "in three"] += bool(set(lines) & set(edit.lines))
    columns = ("fail", "first", "in three", "no cause")
    print(f"{'planted':8}", *(f"{column:>9}" for column in columns))
    for group in sorted({group for group, _ in tally}):
        print(f"{group:8}", *(f"{tally[group, column]:9}" for column in columns))


if __name__ == "__main__":
    main(*sys.argv[1:])
