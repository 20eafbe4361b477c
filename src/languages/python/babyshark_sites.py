"""The table of a Python program's sites, and the scopes that give its variables their names."""
import ast
import re
from typing import Iterator, List, Sequence, Set

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
LONGEST_TEXT = 200


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All below the node, without going into the functions and comprehensions among them."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, FUNCTIONS + COMPREHENSIONS):
            yield from own_nodes(child)


def captures(pattern: ast.AST) -> List[ast.Name]:
    """The names that a pattern of `match` binds."""
    return [ast.copy_location(ast.Name(name, ast.Store()), part) for part in ast.walk(pattern)
            for name in [getattr(part, "name", None) or getattr(part, "rest", None)] if name]


class Scope:
    def __init__(self, node: ast.AST, number: int) -> None:
        nodes = list(own_nodes(node))
        self.number = number
        self.is_class = isinstance(node, ast.ClassDef)
        self.names: Set[str] = {each.arg for each in nodes if isinstance(each, ast.arg)}
        self.names |= {each.id for each in nodes
                       if isinstance(each, ast.Name) and not isinstance(each.ctx, ast.Load)}
        for each in nodes:
            if type(each).__name__ == "match_case":
                self.names |= {name.id for name in captures(getattr(each, "pattern"))}
        for each in nodes:
            if isinstance(each, (ast.Global, ast.Nonlocal)):
                self.names -= set(each.names)
        self.captured = {name.id for inner in ast.walk(node)
                         if inner is not node and isinstance(inner, FUNCTIONS)
                         for name in ast.walk(inner) if isinstance(name, ast.Name)}


class Sites:
    """`function`, `loop`, `guard` and `scopes` say where the next site stands."""

    def __init__(self, source: bytes) -> None:
        self.source = source.splitlines()
        self.declarations: List[str] = []
        self.function = self.loop = self.guard = 0
        self.scopes: List[Scope] = []

    def add(self, kind: str, node: ast.AST, name: str = "-", operands: Sequence[int] = (),
            text: str = "") -> int:
        site, line = len(self.declarations) + 1, getattr(node, "lineno", 0)
        self.declarations.append(
            f":{site} {kind} {line} {self.function} {self.loop} {self.guard} {name} "
            f"{','.join(map(str, operands)) or '-'} {text or self.text_of(node)}\n")
        return site

    def text_of(self, node: ast.AST) -> str:
        if isinstance(node, ast.arg):
            return node.arg
        if not isinstance(node, ast.expr) or not getattr(node, "end_lineno", 0):
            return ""
        lines = self.source[node.lineno - 1:node.end_lineno]
        lines[-1] = lines[-1][:node.end_col_offset]
        text = b" ".join(lines)[node.col_offset:]
        return re.sub(rb"\\?\s+", b" ", text)[:LONGEST_TEXT].decode(errors="ignore")

    def variable(self, name: str) -> str:
        for scope in reversed(self.scopes):
            if name not in scope.names:
                continue
            if not scope.is_class:
                is_shared = name in scope.captured or not self.function
                return f"{'::' * is_shared}{scope.number}.{name}"
            if scope is self.scopes[-1]:
                return f"::class.{name}"
        return f"::{name}"
