"""Runs a program with a call added after each statement, and reports on it: see core/events.h."""
import ast
import collections
import itertools
import marshal
import os
import re
import sys
import types
from typing import Any, Counter, Dict, Iterable, List, Optional, Tuple

MOST_NUMBERS, MOST_ROWS, MOST_DEPTH, MOST_BYTES = 500, 24, 4, 8 << 20
SITES_PER_LINE = 100
STEP = "_babyshark_step"
SEQUENCES = (list, tuple, collections.deque)
NOT_DATA = {types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType,
            type, type(None)}


class Rewriter(ast.NodeTransformer):
    """Each step is told the names that may have changed, or None if anything may have."""

    def __init__(self) -> None:
        self.sites: Counter[int] = collections.Counter()

    def new_site(self, node: ast.stmt) -> int:
        self.sites[node.lineno] += 1
        return node.lineno * SITES_PER_LINE + min(self.sites[node.lineno], SITES_PER_LINE) - 1

    def step(self, kind: str, site: int, names: Optional[Tuple[str, ...]]) -> ast.stmt:
        call = ast.parse(f"{STEP}('{kind}{site}\\n', {names!r})").body[0]
        return ast.increment_lineno(call, site // SITES_PER_LINE - 1)

    def changes(self, *parts: ast.AST) -> Optional[Tuple[str, ...]]:
        nodes = list(itertools.chain(*map(ast.walk, parts)))
        stored = [node for node in nodes
                  if isinstance(getattr(node, "ctx", 0), (ast.Store, ast.Del))]
        if any(isinstance(node, (ast.Subscript, ast.Attribute)) for node in stored):
            return None  # What it changed may go by other names too.
        calls = any(isinstance(node, ast.Call) for node in nodes)
        return tuple(sorted({node.id for node in (nodes if calls else stored)
                             if isinstance(node, ast.Name)}))

    def visit(self, node: ast.AST) -> Any:
        if not isinstance(node, ast.stmt):
            return self.generic_visit(node)
        site = self.new_site(node)
        self.generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.body.insert(0, self.step("j", site, None))
        elif isinstance(node, ast.If):
            for branch in (node.body, node.orelse):
                branch.insert(0, self.step("t", site, self.changes(node.test)))
        elif isinstance(node, (ast.For, ast.While)):
            head = [node.target, node.iter] if isinstance(node, ast.For) else [node.test]
            node.body.insert(0, self.step("r", site, self.changes(*head)))
            node.orelse.insert(0, self.step("t", site, self.changes(*head)))
            return [self.step("e", site, ()), node]
        elif isinstance(node, (ast.Return, ast.Break, ast.Continue, ast.Raise)):
            return [self.step("j", site, ()), node]
        elif isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Expr)):
            if isinstance(getattr(node, "value", None), ast.Constant) and type(node) is ast.Expr:
                return node  # A docstring, which may stand before "from __future__".
            words = {getattr(part, "id", getattr(part, "attr", "")) for part in ast.walk(node)}
            prints = words & {"print", "pprint", "stdout"} and isinstance(node, ast.Expr)
            kind = "p" if prints and "stderr" not in words else "s"
            return [node, self.step(kind, site, self.changes(node))]
        return node


def write(value: Any, depth: int = 0, is_row: bool = False) -> str:
    """Calls none of the program's own methods, which would make steps of their own."""
    def write_all(items: Iterable[Any], most: int) -> str:
        return ",".join([str(item) if type(item) is int else write(item, depth + 1, True)
                         for item in itertools.islice(items, most)])

    if isinstance(value, (int, float)):
        number = max(-10 ** 9, min(value, 10 ** 9))
        return str(int(number)) if number % 1 == 0 else "_"
    if isinstance(value, str):
        return value if re.fullmatch("[0-9]+", value) else f"[{re.sub('[^0-9]+', ',', value[:99])}]"
    if depth > MOST_DEPTH:
        return "_"
    if isinstance(value, SEQUENCES):
        flat = not is_row and value and isinstance(value[0], (int, float))
        return f"[{write_all(value, MOST_NUMBERS if flat else MOST_ROWS)}]"
    if isinstance(value, (set, dict)):
        if isinstance(value, dict) and value and all(map(is_field_name, value)):
            fields = (f"{name}:{write(item, depth + 1, is_row)}" for name, item in value.items())
            return "{" + ",".join(fields) + "}"
        return f"<{write_all(value.items() if isinstance(value, dict) else value, MOST_NUMBERS)}>"
    if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        return write(vars(value), depth, is_row)
    return "_"


def is_field_name(key: object) -> bool:
    return isinstance(key, str) and key.isidentifier()


class Enough(BaseException):
    """Raised at each step once a cap is reached."""


class Watcher:
    def __init__(self, most_steps: int) -> None:
        self.steps_left = most_steps
        self.bytes_left = MOST_BYTES
        self.events: List[str] = []
        self.texts: Dict[str, str] = {}
        self.digests: Dict[Tuple[int, str], object] = {}

    def step(self, event: str, names: Optional[Tuple[str, ...]]) -> None:
        if self.steps_left <= 0:
            raise Enough
        if names != ():
            frame = sys._getframe(1)
            code, shared, own = frame.f_code, frame.f_globals, frame.f_locals
            for scope in (shared,) if own is shared else (shared, own):
                for name in scope if names is None else names:
                    value = scope.get(name)
                    if type(value) is int or (type(value) not in NOT_DATA and name[:2] != "__"):
                        # A variable that nested functions share is one variable.
                        self.look(0 if scope is shared else
                                  -1 if name in code.co_freevars + code.co_cellvars else
                                  code.co_firstlineno, name, value)
        self.events.append(event)
        self.steps_left -= 1
        if self.steps_left == 0 or self.bytes_left < 0:
            self.steps_left = 0
            self.events.append("#\n")

    def look(self, scope: int, name: str, value: Any) -> None:
        digest = value
        if type(value) is not int:
            try:  # Many times faster than write(), but only for what is built in.
                digest = marshal.dumps(value[:MOST_NUMBERS] if type(value) is list else value, 2)
            except ValueError:
                digest = "_" if type(value) is collections.deque else write(value)
        if self.digests.get((scope, name)) == digest:
            return
        self.digests[scope, name] = digest
        key = f"{scope}:{name}"
        text = digest if type(digest) is str else str(value) if value is digest else write(value)
        last, self.texts[key] = self.texts.get(key, ""), text
        front = back = 0
        if len(text) > 200 and text.isascii():
            front = len(os.path.commonprefix([text, last]))
            back = len(os.path.commonprefix([text[front:][::-1], last[front:][::-1]]))
        self.events.append(f"={key} {front} {back} {text[front:len(text) - back]}\n")
        self.bytes_left -= len(self.events[-1])


def rewrite(source: bytes, path: str) -> types.CodeType:
    code: types.CodeType = compile(Rewriter().visit(ast.parse(source)), path, "exec")
    return code
