"""What an instrumented program calls while it runs. It writes the stream of trace/events.h."""
import collections
import itertools
import re
import types
from typing import Any, Dict, Iterable, Iterator, List, TypeVar

T = TypeVar("T")

TRACER = "_babyshark"  # The global by which the program calls its Tracer.
LARGEST_NUMBER, LONGEST_TEXT, MOST_ITEMS, MOST_DEPTH = 2_000_000_000, 24, 64, 3
MOST_ROUNDS = 1000
SEQUENCES = (list, tuple, collections.deque, set, frozenset)
NOT_DATA = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType)


class CapReached(BaseException):
    """Raised at each loop round and each call from then on, since a bare `except` catches it."""


class Tracer:
    """Calls none of the program's own methods, but for the truth of what a condition tests."""
    skipped_per_event = 8

    def __init__(self, sites: str, most_events: int) -> None:
        self.events = [sites]
        self.most_events = most_events
        self.capped_at = 0
        self.ids: Dict[int, str] = {}
        self.alive: List[object] = []  # So that no id() is used twice.
        self.kept: Dict[int, Any] = {}
        self.rounds: Dict[int, int] = {}
        self.depth = 0
        self.long_loop = self.long_loop_depth = self.skipped_from = 0

    def stream(self) -> str:
        if self.capped_at:
            return "".join(self.events[:self.capped_at]) + "#\n"
        if self.long_loop:
            self.end_loop(self.long_loop)
        return "".join(self.events)

    def spell(self, value: Any, depth: int = 0) -> str:
        if isinstance(value, (int, float)):
            number = max(-LARGEST_NUMBER, min(value, LARGEST_NUMBER))
            return str(int(number)) if value == value and number % 1 == 0 else "_"
        if isinstance(value, str):
            return '"' + re.sub("[^!-~]", "?", value) if len(value) <= LONGEST_TEXT else "_"
        if value is None or isinstance(value, NOT_DATA):
            return "n" if value is None else "_"
        if id(value) not in self.ids:
            self.alive.append(value)
            name = self.ids[id(value)] = f"@{len(self.alive)}"
            words = [name, type(value).__name__]
            if isinstance(value, SEQUENCES) and depth < MOST_DEPTH:
                words += [self.spell(item, depth + 1)
                          for item in itertools.islice(value, MOST_ITEMS)]
            self.events.append(" ".join(words) + "\n")
        return self.ids[id(value)]

    def value(self, site: int, value: T) -> T:
        if type(value) is int and -LARGEST_NUMBER < value < LARGEST_NUMBER:
            self.events.append(f"{site} {value}\n")
        else:
            self.events.append(f"{site} {self.ids.get(id(value)) or self.spell(value)}\n")
        return value

    def test(self, site: int, value: T) -> T:
        self.events.append(f"{site} 1\n" if value else f"{site} 0\n")
        return value

    def done(self, site: int) -> None:
        self.events.append(f"{site}\n")

    def call(self, site: int, function: T) -> T:
        self.events.append(f"{site} >\n")
        return function

    def keep(self, site: int, value: T) -> T:
        """For the middle of `a < b < c`, which is evaluated once and compared twice."""
        self.kept[site] = value
        return value

    def enter(self, site: int) -> None:
        self.check_cap()
        self.depth += 1
        self.done(site)

    def leave(self, site: int, result: T) -> T:
        if self.long_loop and self.depth == self.long_loop_depth:
            self.end_loop(self.long_loop)
        self.depth -= 1
        return self.value(site, result)

    def round(self, site: int) -> bool:
        self.rounds[site] = self.rounds.get(site, 0) + 1
        if self.rounds[site] > MOST_ROUNDS and not self.long_loop:
            self.long_loop, self.long_loop_depth = site, self.depth
            self.events.append("~\n")
            self.skipped_from = len(self.events)
        if self.long_loop and len(self.events) > self.skipped_from + 800 and not self.capped_at:
            self.drop_skipped()
        self.check_cap()
        self.done(site)
        return True

    def items(self, round_site: int, item_site: int, iterable: Iterable[T]) -> Iterator[T]:
        for item in iterable:
            self.round(round_site)
            yield self.value(item_site, item)
        self.end_loop(round_site)

    def end_loop(self, site: int) -> None:
        self.rounds[site] = 0
        if site == self.long_loop and not self.capped_at:
            self.drop_skipped()
            self.long_loop = 0

    def drop_skipped(self) -> None:
        self.most_events -= (len(self.events) - self.skipped_from) // self.skipped_per_event
        del self.events[self.skipped_from:]

    def check_cap(self) -> None:
        if len(self.events) > self.most_events and not self.capped_at:
            self.capped_at = self.skipped_from if self.long_loop else len(self.events)
        if self.capped_at:
            raise CapReached
