"""Rewrites the cases of `match`. Python still matches a case's shape, but its values and captures
move into its guard, where they can be reported. Python 3.9 has no such nodes, so they go by name.
"""
import ast
from typing import Any, List

from babyshark_expressions import Expressions, Traced, always, report
from babyshark_sites import captures
from babyshark_tracer import TRACER


class Patterns(Expressions):
    def case(self, case: Any, subject: int) -> int:
        """Rewrites its pattern and its guard, and returns the site of its last test."""
        steps: List[Traced] = []
        case.pattern = self.shape(case.pattern, subject, "", steps)
        steps.sort(key=lambda step: not step[1])  # No name is bound until all values fit.
        if case.guard:
            steps.append(self.condition(case.guard))
        if not any(test for _, test in steps):
            test = self.add("t", case.pattern, "-", [subject])
            steps.insert(0, (report("test", test, ast.Constant(True)), test))
        case.guard = ast.BoolOp(ast.And(), [part for part, _ in steps] + [ast.Constant(True)])
        return [test for _, test in steps if test][-1]

    def shape(self, pattern: Any, subject: int, path: str, steps: List[Traced]) -> Any:
        """The pattern with a temporary for each value and capture. `path` leads to it, as for
        `assigned`. What the guard must then do is added to `steps`."""
        kind = type(pattern).__name__
        if kind == "MatchSequence" and all(type(part).__name__ != "MatchStar"
                                           for part in pattern.patterns):
            pattern.patterns = [self.shape(part, subject, f"{path}.{at}", steps)
                                for at, part in enumerate(pattern.patterns)]
            return pattern
        if kind == "MatchClass" and not path:
            pattern.patterns = [self.shape(part, subject, f".{at}", steps)
                                for at, part in enumerate(pattern.patterns)]
            pattern.kwd_patterns = [self.shape(part, subject, f".{name}", steps)
                                    for name, part in zip(pattern.kwd_attrs, pattern.kwd_patterns)]
            return pattern
        options = pattern.patterns if kind == "MatchOr" else [pattern]
        is_test = all(type(each).__name__ in ("MatchValue", "MatchSingleton") for each in options)
        if not is_test and not (kind == "MatchAs" and pattern.name and not pattern.pattern):
            for name in captures(pattern):  # They are reported, but not where they came from.
                steps.append(always(self.assigned(name, 0)))
            return pattern

        temporary = f"{TRACER}{len(self.declarations)}"
        value: ast.expr = ast.Name(temporary, ast.Load())
        source = self.add("l", pattern, path[1:], [subject]) if path else subject
        value = report("value", source, value) if path else value
        if is_test:
            tests = [self.is_equal(value, source, option) for option in options]
            steps.append((ast.BoolOp(ast.Or(), [test for test, _ in tests] + [ast.Constant(False)]),
                          tests[-1][1]))
        else:
            name, = captures(pattern)
            steps.append(always([ast.NamedExpr(name, value)] + self.assigned(name, source)))
        return ast.copy_location(getattr(ast, "MatchAs")(None, temporary), pattern)

    def is_equal(self, value: ast.expr, source: int, pattern: Any) -> Traced:
        is_value = isinstance(pattern.value, ast.expr)
        other, other_site = self.expression(
            pattern.value if is_value else ast.copy_location(ast.Constant(pattern.value), pattern))
        compare = self.add("c", pattern, "==", [source, other_site])
        test = self.add("t", pattern, "-", [compare])
        outcome = ast.Compare(value, [ast.Eq() if is_value else ast.Is()], [other])
        return report("test", test, report("value", compare, outcome)), test
