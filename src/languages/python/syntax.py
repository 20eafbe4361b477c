"""Checks a program's syntax."""
import sys

try:
    with open(sys.argv[1], "rb") as source:
        compile(source.read(), sys.argv[1], "exec")
except (SyntaxError, ValueError):
    import traceback
    traceback.print_exc(0)
    sys.exit(1)
