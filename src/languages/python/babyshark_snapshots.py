"""A Tracer that also writes what the program's variables hold: see trace/events.h."""
import collections
import marshal
import queue
import sys
import types
from typing import Any, Dict, Optional, Tuple, TypeVar

from babyshark_tracer import TRACER, Tracer

T = TypeVar("T")
LONGEST_HELD, MOST_DEPTH, LETTERS_PER_EVENT = 16_000, 4, 40
SCALARS = (int, bool, float, str, type(None))
CONTAINERS = (list, tuple, set, frozenset, dict, collections.deque, queue.Queue)


def is_own(value: object) -> bool:
    """Whether it is one of the program's classes, or an object of one."""
    return (value if isinstance(value, type) else type(value)).__module__ == "__main__"


def is_data(value: object) -> bool:
    return type(value) in SCALARS or isinstance(value, CONTAINERS) or is_own(value)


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
        value = list(getattr(value, "queue", value))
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
    def __init__(self, sites: str, most_events: int) -> None:
        super().__init__(sites, most_events)
        rows = [line[1:].split(" ") for line in sites.split("\n") if line.startswith(":")]
        self.changing = {int(row[0]): row[1] for row in rows if row[1] in "wpsf"}
        self.printing = {int(row[0]) for row in rows
                         if row[1] == "f" and row[6] in ("print", "flush")}
        self.written: Dict[str, Tuple[Any, str]] = {}  # By "FUNCTION NAME": the value, and HELD.
        self.may_have_changed = True  # Inside some object, since all were last spelt.

    def value(self, site: int, value: T) -> T:
        super().value(site, value)
        if site in self.changing:
            self.follow(site, self.changing[site] in "wp" and type(value) in SCALARS)
        return value

    def done(self, site: int) -> None:
        super().done(site)
        if site in self.changing:
            self.follow(site, False)

    def variables(self) -> Dict[str, Any]:
        found: Dict[str, Any] = {}
        frame: Optional[types.FrameType] = sys._getframe()
        functions = set()
        while frame:
            code = frame.f_code
            if code not in functions and frame.f_globals.get(TRACER) is self:
                functions.add(code)
                function = "-" if code.co_name == "<module>" else code.co_name.strip("<>")
                for owner, scope in ("-", frame.f_globals), (function, frame.f_locals):
                    found.update((f"{owner} {name}", value) for name, value in scope.items()
                                 if not name.startswith(("__", TRACER, ".")))
            frame = frame.f_back
        return found

    def follow(self, site: int, only_binds_a_name: bool) -> None:
        self.may_have_changed = self.may_have_changed or not only_binds_a_name
        if self.long_loop or self.capped_at:
            return
        if site in self.printing and not sys.stdout.closed:
            sys.stdout.write("\x1e")
        found = self.variables()
        self.events += [f"={label}\n" for label in self.written if label not in found]
        before, self.written = self.written, {}
        for label, value in found.items():
            old, held = before.get(label, (self, ""))
            if value is not old or (self.may_have_changed and held not in ("", "?")):
                new = spell(value) if is_data(value) else ""
                self.most_events -= 1 + len(new) // LETTERS_PER_EVENT if len(new) > 9 else 0
                new = new if len(new) <= LONGEST_HELD else "?"
                if new != held:
                    self.events.append(f"={label} {new}\n")
                held = new
            self.written[label] = value, held
        self.may_have_changed = False


def make_tracer(sites: str, request: str) -> Tracer:
    """`request` is what the file of events starts with."""
    return (Snapshots if request.endswith("snapshots") else Tracer)(sites, int(request.split()[0]))
