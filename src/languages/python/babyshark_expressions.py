"""Rewrites expressions so that each reports its value to a Tracer."""
import ast
import contextlib
from typing import Any, Dict, Iterator, List, Optional, Sequence, Tuple, Union

from babyshark_sites import COMPREHENSIONS, Scope, Sites
from babyshark_tracer import TRACER, Tracer

OPERATORS: Dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "/", ast.Mod: "%",
    ast.UAdd: "+", ast.USub: "neg", ast.Not: "not",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.Eq: "==", ast.Is: "==", ast.NotEq: "!=", ast.IsNot: "!=", ast.In: "in", ast.NotIn: "!in"}

Traced = Tuple[Any, int]  # An expression, and the site that reports its value.


def member(name: str) -> ast.expr:
    return ast.Attribute(ast.Name(TRACER, ast.Load()), name, ast.Load())


def report(method: str, *args: Union[int, ast.expr]) -> ast.expr:
    arguments = [ast.Constant(each) if isinstance(each, int) else each for each in args]
    return ast.Call(member(method), arguments, [])


def callee_name(callee: ast.expr) -> str:
    words = [getattr(part, "id", getattr(part, "attr", "")) for part in ast.walk(callee)]
    return "print" if words[0] == "pprint" or words[:2] == ["write", "stdout"] else words[0] or "-"


def always(reports: List[ast.expr]) -> Traced:
    """The reports as a part of a condition that holds, and has no test."""
    return ast.Tuple(reports + [ast.Constant(0)], ast.Load()), 0


class Expressions(Sites):
    @contextlib.contextmanager
    def inside(self, scope: Optional[ast.AST] = None, **place: int) -> Iterator[None]:
        """Sets `function`, `loop` or `guard` for a while, and puts all three back."""
        before = self.function, self.loop, self.guard, self.scopes
        vars(self).update(place)
        if scope:
            self.scopes = self.scopes + [Scope(scope, len(self.declarations))]
        yield
        self.function, self.loop, self.guard, self.scopes = before

    def traced(self, kind: str, node: ast.expr, name: str = "-",
               operands: Sequence[int] = ()) -> Traced:
        site = self.add(kind, node, name, operands)
        return ast.copy_location(report("value", site, node), node), site

    def each(self, nodes: List[ast.expr]) -> List[int]:
        """Rewrites the list in place, and returns the sites."""
        pairs = [self.expression(node) for node in nodes]
        nodes[:] = [node for node, _ in pairs]
        return [site for _, site in pairs]

    def parts(self, node: ast.AST, *fields: str) -> List[int]:
        nodes = [getattr(node, field) for field in fields]
        sites = self.each(nodes)
        for field, part in zip(fields, nodes):
            setattr(node, field, part)
        return sites

    def place(self, node: Union[ast.Subscript, ast.Attribute]) -> Tuple[str, List[int]]:
        """The NAME and the first operands of a load or a store."""
        if isinstance(node, ast.Attribute):
            return node.attr, self.parts(node, "value")
        if type(node.slice).__name__ == "Index":  # Before Python 3.9.
            return "-", self.parts(node, "value") + self.parts(node.slice, "value")
        return "-", self.parts(node, "value", "slice")

    def expression(self, node: ast.expr) -> Traced:
        is_negative = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)
        literal = getattr(node, "operand") if is_negative else node
        if isinstance(literal, ast.Constant):
            return node, self.add("k", node, Tracer("", 0).spell(ast.literal_eval(node)))
        if isinstance(node, ast.Name):
            return self.traced("r", node, self.variable(node.id))
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
            return self.traced("a", node, "slice", self.parts(node, "value"))
        if isinstance(node, (ast.Subscript, ast.Attribute)):
            return self.traced("l", node, *self.place(node))
        if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
            return self.traced("n", node, "-", self.each(node.elts))
        if isinstance(node, ast.Dict):
            return self.traced("f", node, "dict", self.each(node.values))
        if isinstance(node, (ast.Starred, ast.FormattedValue)):
            return node, self.parts(node, "value")[0]
        if isinstance(node, ast.JoinedStr):
            return self.traced("a", node, "+", self.each(node.values))
        if isinstance(node, (ast.BinOp, ast.UnaryOp)):
            fields = ["left", "right"] if isinstance(node, ast.BinOp) else ["operand"]
            return self.traced("a", node, OPERATORS.get(type(node.op), "other"),
                               self.parts(node, *fields))
        if isinstance(node, ast.Compare):
            links = self.links(node)
            return links[0] if len(links) == 1 else self.choice(node, ast.And(), links)
        if isinstance(node, ast.BoolOp):
            return self.choice(node, node.op, [self.expression(part) for part in node.values])
        if isinstance(node, ast.IfExp):
            node.test, _ = self.condition(node.test)
            return self.traced("o", node, "-", self.parts(node, "body", "orelse"))
        if isinstance(node, ast.NamedExpr):
            source = self.parts(node, "value")
            site = self.add("w", node.target, self.variable(node.target.id), source)
            return report("value", site, node), site
        if isinstance(node, ast.Call):
            return self.call(node)
        if isinstance(node, ast.Lambda):
            return self.anonymous_function(node), 0
        if isinstance(node, COMPREHENSIONS):
            return self.comprehension(node)
        if isinstance(node, ast.Yield) and node.value:
            self.parts(node, "value")
        return node, 0

    def links(self, node: ast.Compare) -> List[Traced]:
        """`a < b < c` as the two comparisons that it is."""
        links: List[Traced] = []
        written = [node.left] + node.comparators
        left, left_site = self.expression(node.left)
        for at, operator in enumerate(node.ops):
            right, right_site = self.expression(written[at + 1])
            if at + 1 < len(node.ops):
                right = report("keep", right_site, right)
            link = ast.copy_location(ast.Compare(left, [operator], [right]), written[at])
            last = written[at + 1]
            link.end_lineno, link.end_col_offset = last.end_lineno, last.end_col_offset
            if len(node.ops) == 1:
                ast.copy_location(link, node)
            links.append(self.traced("c", link, OPERATORS[type(operator)], [left_site, right_site]))
            left = ast.Call(ast.Attribute(member("kept"), "get", ast.Load()),
                            [ast.Constant(right_site)], [])
            left_site = right_site
        return links

    def choice(self, node: ast.expr, operator: ast.boolop, parts: List[Traced]) -> Traced:
        joined = ast.copy_location(ast.BoolOp(operator, [part for part, _ in parts]), node)
        return self.traced("o", joined, "-", [site for _, site in parts])

    def condition(self, node: ast.expr, whole: str = "", is_negated: bool = False) -> Traced:
        """The site is that of its last test."""
        whole = whole or self.text_of(node)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand, site = self.condition(node.operand, whole, not is_negated)
            return node, site
        if isinstance(node, ast.BoolOp):
            operator = node.op
            tests = [self.condition(part, whole, is_negated) for part in node.values]
        else:
            operator, tests = ast.And(), []
            parts = self.links(node) if isinstance(node, ast.Compare) else [self.expression(node)]
            for part, part_site in parts:
                site = self.add("t", part, "not" if is_negated else "-", [part_site], whole)
                tests.append((ast.copy_location(report("test", site, part), part), site))
        joined = ast.copy_location(ast.BoolOp(operator, [test for test, _ in tests]), node)
        return tests[0] if len(tests) == 1 else (joined, tests[-1][1])

    def call(self, node: ast.Call) -> Traced:
        name = callee_name(node.func)
        if any(getattr(keyword.value, "attr", "") == "stderr" for keyword in node.keywords):
            name = "error"
        operands = self.parts(node.func, "value") if isinstance(node.func, ast.Attribute) else []
        operands += self.each(node.args)
        for keyword in node.keywords:
            operands += self.parts(keyword, "value")
        traced, site = self.traced("f", node, name, operands)
        node.func = ast.copy_location(report("call", site, node.func), node)
        return traced, site

    def start_of(self, function: Union[ast.Lambda, ast.FunctionDef]) -> List[ast.expr]:
        """Makes it the current function, and returns the reports of its start."""
        self.function, self.loop, self.guard = len(self.declarations) + 1, 0, 0
        reports = [report("enter", self.add("e", function, getattr(function, "name", "lambda")))]
        for each in function.args.posonlyargs + function.args.args + function.args.kwonlyargs:
            site = self.add("p", each, self.variable(each.arg))
            reports.append(report("value", site, ast.Name(each.arg, ast.Load())))
        return reports

    def anonymous_function(self, node: ast.Lambda) -> ast.expr:
        with self.inside(node):
            start = ast.Tuple(self.start_of(node), ast.Load())
            body, site = self.expression(node.body)
            leave = report("leave", self.add("x", node.body, "-", [site]), body)
            node.body = ast.BoolOp(ast.And(), [start, leave])
        return node

    def comprehension(self, node: Any) -> Traced:
        first = self.expression(node.generators[0].iter)  # It belongs to the scope around.
        with self.inside(node):
            for at, part in enumerate(node.generators):
                part.iter, writes = self.start_loop(
                    part.target, self.expression(part.iter) if at else first)
                tests = []
                for condition in part.ifs:
                    test, self.guard = self.condition(condition)
                    tests.append(test)
                part.ifs = [always(writes)[0]] + tests
            sites = self.parts(node, *(["key", "value"] if hasattr(node, "key") else ["elt"]))
            if not hasattr(node, "key"):
                node.elt, sites[0] = self.traced("f", node.elt, "yield", sites)
        return self.traced("f", node, "comprehension", sites[:1])

    def start_loop(self, target: ast.expr, iterable: Traced) -> Tuple[ast.expr, List[ast.expr]]:
        """Makes it the current loop. Returns what to iterate over, and the reports for a round."""
        self.loop = self.add("L", target, "for")
        item = self.add("i", target, "-", [iterable[1]])
        return report("items", self.loop, item, iterable[0]), self.assigned(target, item)

    def assigned(self, target: ast.expr, source: int, path: str = "") -> List[ast.expr]:
        """The reports to make after an assignment. `path` leads into a source that is unpacked."""
        if isinstance(target, (ast.Tuple, ast.List)):
            return [each for at, part in enumerate(target.elts)
                    for each in self.assigned(part, source, f"{path}.{at}")]
        reports = []
        if path:
            source = self.add("l", target, path[1:], [source])
            reports.append(report("value", source, ast.Name(target.id, ast.Load()))
                           if isinstance(target, ast.Name) else report("done", source))
        if isinstance(target, ast.Name):
            site = self.add("w", target, self.variable(target.id), [source])
            reports.append(report("value", site, ast.Name(target.id, ast.Load())))
        elif isinstance(target, (ast.Subscript, ast.Attribute)):
            name, operands = self.place(target)
            reports.append(report("done", self.add("s", target, name, operands + [source])))
        return reports
