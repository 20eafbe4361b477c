"""A Tracer that also writes what the program's variables hold: see trace/events.h."""
import collections
import marshal
import queue
import sys
import types
from typing import Any, Dict, Optional, Tuple, TypeVar

from babyshark_tracer import TRACER, Tracer

T = TypeVar("T")
LONGEST_HELD, MOST_DEPTH, LETTERS_PER_EVENT = 16_000, 4, 120
SCALARS = (int, bool, float, str, type(None))
CONTAINERS = (list, tuple, set, frozenset, dict, collections.deque, queue.Queue)


def is_own(value: object) -> bool:
    """Whether it is one of the program's classes, or an object of one."""
    return (value if isinstance(value, type) else type(value)).__module__ == "__main__"


def is_data(value: object) -> bool:
    return type(value) in SCALARS or isinstance(value, CONTAINERS) or is_own(value)


def name_of(code: types.CodeType) -> str:
    return "-" if code.co_name == "<module>" else code.co_name.strip("<>")


def fields_of(value: Any) -> Dict[str, Any]:
    slots = {name: slot.__get__(value) for name, slot in vars(type(value)).items()
             if isinstance(slot, types.MemberDescriptorType) and hasattr(value, name)}
    return {name: field for name, field in {**getattr(value, "__dict__", {}), **slots}.items()
            if not name.startswith("__") and is_data(field)}


def spell(value: Any, depth: int = 0) -> str:
    """Calls no __repr__ of the program's, which could change what it does."""
    if depth > MOST_DEPTH or not is_data(value):
        return "?"
    if isinstance(value, (queue.Queue, collections.deque)):
        value = list(value.queue if isinstance(value, queue.Queue) else value)
    try:
        marshal.dumps(value, 2)  # It takes only what is built in all through.
        return repr(value).replace("\n", " ")
    except ValueError:
        pass
    if isinstance(value, dict):
        return "{" + ", ".join(f"{spell(key, depth + 1)}: {spell(item, depth + 1)}"
                               for key, item in value.items()) + "}"
    if isinstance(value, CONTAINERS[:4]):
        marks = "[]" if isinstance(value, list) else "()" if isinstance(value, tuple) else "{}"
        return marks[0] + ", ".join(spell(item, depth + 1) for item in value) + marks[1]
    fields = ", ".join(f"{name}={spell(it, depth + 1)}" for name, it in fields_of(value).items())
    if isinstance(value, type):
        return f"{value.__name__}({fields})" if fields else ""
    return f"{type(value).__name__}({fields})"


class Snapshots(Tracer):
    skipped_per_event = 2  # They cost more here.

    def __init__(self, sites: str, most_events: int) -> None:
        super().__init__(sites, most_events)
        rows = [line[1:].split(" ") for line in sites.split("\n") if line.startswith(":")]
        self.changing = {int(row[0]) for row in rows if row[1] in "wps"
                         or row[1] == "f" and row[6] not in ("abs", "len", "range")}
        # The writes to a local variable that no other function shares, or to a global.
        self.names = {int(row[0]): (row[6].startswith("::"), row[8]) for row in rows
                      if row[1] == "w" and not (row[6].startswith("::") and "." in row[6])}
        self.printing = {int(row[0]) for row in rows
                         if row[1] == "f" and row[6] in ("print", "flush")}
        self.written: Dict[str, Tuple[Any, str]] = {}  # By "FUNCTION NAME": the value, and HELD.

    def value(self, site: int, value: T) -> T:
        super().value(site, value)
        if site in self.changing and not self.long_loop and not self.capped_at:
            label = self.label_of(site) if type(value) is int and site in self.names else ""
            if label in self.written:  # Most writes are these, and can change nothing else.
                self.write(label, value, self.written[label][1])
            else:
                self.write_all(site)
        return value

    def done(self, site: int) -> None:
        super().done(site)
        if site in self.changing and not self.long_loop and not self.capped_at:
            self.write_all(site)

    def end_loop(self, site: int) -> None:
        was_skipped = site == self.long_loop
        super().end_loop(site)
        if was_skipped and not self.capped_at:
            self.write_all(0)

    def label_of(self, site: int) -> str:
        is_global, name = self.names[site]
        return f"{'-' if is_global else name_of(sys._getframe(2).f_code)} {name}"

    def variables(self) -> Dict[str, Any]:
        scopes: Dict[str, Dict[str, Any]] = {}
        frame: Optional[types.FrameType] = sys._getframe()
        while frame:
            if frame.f_globals.get(TRACER) is self:
                scopes["-"] = frame.f_globals
                scopes.setdefault(name_of(frame.f_code), frame.f_locals)
            frame = frame.f_back
        return {f"{owner} {name}": value for owner, scope in scopes.items()
                for name, value in scope.items() if not name.startswith(("__", TRACER, "."))}

    def write_all(self, site: int) -> None:
        if site in self.printing and not getattr(sys.stdout, "closed", False):
            sys.stdout.write("\x1e")
        found = self.variables()
        for label in self.written.keys() - found.keys():
            self.events.append(f"={label}\n")
            del self.written[label]
        self.most_events -= len(found) // 2
        for label, value in found.items():
            old, held = self.written.get(label, (self, ""))
            if value is not old or (type(value) not in SCALARS and held not in ("", "?")):
                self.write(label, value, held)

    def write(self, label: str, value: Any, before: str) -> None:
        held = repr(value) if type(value) is int else spell(value) if is_data(value) else ""
        self.most_events -= len(held) // LETTERS_PER_EVENT
        held = held if len(held) <= LONGEST_HELD else "?"
        self.written[label] = value, held
        if held != before:
            self.events.append(f"={label} {held}\n")
            self.most_events += 1 - len(held) // LETTERS_PER_EVENT  # It is no event.


def make_tracer(sites: str, request: str) -> Tracer:
    """`request` is what the file of events starts with."""
    return (Snapshots if request.endswith("snapshots") else Tracer)(sites, int(request.split()[0]))
