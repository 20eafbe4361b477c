"""Rewrites a program's statements, and so its whole syntax tree, to report to a Tracer."""
import ast
import types
from typing import Any, List, Tuple, Union

from babyshark_expressions import OPERATORS, report
from babyshark_patterns import Patterns
from babyshark_sites import own_nodes
from babyshark_tracer import TRACER


class Statements(Patterns):
    is_generator = False  # Its body runs piecemeal, so it is reported as part of its caller.

    def block(self, nodes: List[ast.stmt]) -> List[ast.stmt]:
        return [ast.copy_location(ast.Expr(each) if isinstance(each, ast.expr) else each, node)
                for node in nodes for each in self.statement(node)]

    def statement(self, node: Any) -> List[Any]:
        if isinstance(node, ast.Expr):
            self.parts(node, "value")
        elif isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            source, = self.parts(node, "value")
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            return [node] + [each for target in targets for each in self.assigned(target, source)]
        elif isinstance(node, ast.AugAssign):
            return self.update(node)
        elif isinstance(node, ast.Delete):
            return [node] + [report("done", self.add("f", each, "del", self.place(each)[1]))
                             for each in node.targets if isinstance(each, ast.Subscript)]
        elif isinstance(node, (ast.Break, ast.Continue)):
            return [report("done", self.add("j", node, type(node).__name__.lower())), node]
        elif isinstance(node, ast.Return) and not self.is_generator:
            value, site = self.expression(node.value or ast.copy_location(ast.Constant(None), node))
            node.value = report("leave", self.add("x", node, "-", [site]), value)
        elif isinstance(node, ast.If):
            node.test, test = self.condition(node.test)
            with self.inside(guard=test):
                node.body, node.orelse = self.block(node.body), self.block(node.orelse)
        elif isinstance(node, (ast.For, ast.While)):
            return self.loop_statement(node)
        elif type(node).__name__ == "Match":  # From Python 3.10 on.
            self.match_statement(node)
        elif isinstance(node, ast.FunctionDef):
            self.function_statement(node)
        elif isinstance(node, ast.ClassDef):
            with self.inside(node):
                node.body = self.block(node.body)
        elif not isinstance(node, ast.AsyncFunctionDef):
            for part in [node] + getattr(node, "handlers", []):
                for field in {"body", "orelse", "finalbody"} & set(part._fields):
                    setattr(part, field, self.block(getattr(part, field)))
        return [node]

    def update(self, node: ast.AugAssign) -> List[Any]:
        """`a[i] += 1`. Temporaries hold `a` and `i`, so that each is evaluated once."""
        target: Any = node.target
        before: List[Any] = []
        operands: List[int]
        if isinstance(target, ast.Name):
            kinds, name, operands = "rw", self.variable(target.id), []
        else:
            kinds, (name, operands) = "ls", self.place(target)
            for field in [each for each in ("value", "slice") if each in target._fields]:
                part = getattr(target, field)
                if isinstance(part, ast.expr) and not isinstance(part, ast.Slice):
                    before.append(ast.Assign([ast.Name(TRACER + field, ast.Store())], part))
                    setattr(target, field, ast.Name(TRACER + field, ast.Load()))
        current = type(target)(**{**dict(ast.iter_fields(target)), "ctx": ast.Load()})
        old = self.add(kinds[0], target, name, operands)
        change, = self.parts(node, "value")
        new = self.add("a", target, OPERATORS.get(type(node.op), "other"), [old, change])
        return before + [report("value", old, current), node, report("value", new, current),
                         report("done", self.add(kinds[1], target, name, operands + [new]))]

    def loop_statement(self, node: Union[ast.For, ast.While]) -> List[Any]:
        with self.inside():
            if isinstance(node, ast.For):
                node.iter, writes = self.start_loop(node.target, self.expression(node.iter))
            else:
                self.loop, writes = self.add("L", node, "while"), []
                test, self.guard = self.condition(node.test)
                node.test = ast.BoolOp(ast.And(), [report("round", self.loop), test])
            end = report("end_loop", self.loop)
            node.body = [ast.Expr(each) for each in writes] + self.block(node.body)
        node.orelse = self.block(node.orelse)
        return [node, end]

    def match_statement(self, node: Any) -> None:
        subject, = self.parts(node, "subject")
        for case in node.cases:
            with self.inside(guard=self.case(case, subject)):
                case.body = self.block(case.body)

    def function_statement(self, node: ast.FunctionDef) -> None:
        outer = self.is_generator
        self.is_generator = any(isinstance(each, (ast.Yield, ast.YieldFrom))
                                for each in own_nodes(node))
        with self.inside(node):
            start = [ast.Expr(each) for each in self.start_of(node)]
            body = self.block(node.body)
            end = report("leave", self.add("x", node.body[-1], "end"), ast.Constant(None))
            node.body = start[1:] + body if self.is_generator else start + body + [ast.Expr(end)]
        self.is_generator = outer


def instrument(source: bytes, path: str) -> Tuple[types.CodeType, str]:
    """The code, which needs a Tracer as the global TRACER, and the declarations of its sites."""
    try:
        return rewrite(source, path)
    except RecursionError:
        return compile("", path, "exec"), "!deep\n"


def rewrite(source: bytes, path: str) -> Tuple[types.CodeType, str]:
    tree, rewriter = ast.parse(source), Statements(source)
    tree.body = rewriter.block(tree.body)
    for node in ast.walk(ast.fix_missing_locations(tree)):
        if hasattr(node, "end_lineno"):  # A moved node may now end before it starts.
            for field in ("lineno", "col_offset"):
                setattr(node, "end_" + field, getattr(node, field))
    code: types.CodeType = compile(tree, path, "exec")
    return code, "".join(rewriter.declarations)
