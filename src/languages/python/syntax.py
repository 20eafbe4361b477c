"""Checks a program's syntax, and prints the real interpreter: a shim costs 100 ms at each start."""
import sys

print(sys.executable)
try:
    with open(sys.argv[1], "rb") as source:
        compile(source.read(), sys.argv[1], "exec")
except (SyntaxError, ValueError):
    import traceback
    traceback.print_exc(0)
    sys.exit(1)
