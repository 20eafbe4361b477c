"""A host (see run/job.h) that runs a program with fresh globals for each job.

Takes "plain", "traced" or "schema", the program, and the two pipes. Each hang costs a new host, so
this one starts with -S, and imports little.
"""
import atexit
import builtins
import itertools
import os
import site
import sys
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Dict, List

if sys.flags.no_site:
    # Finds installed packages, but runs none of their .pth files, which can triple a start.
    setattr(site, "addpackage", lambda *_: None)
    site.main()

STREAMS = [os.dup(fd) for fd in range(3)]
BUILTINS = dict(vars(builtins))
RECURSION_LIMIT = sys.getrecursionlimit()
OUT_OF_TICKS = 97
EXIT_STATUSES: "List[int]" = []  # That this job has given to os._exit.


def open_unowned(file: "Any", *args: "Any", **options: "Any") -> "Any":
    """Like open(), but what one job leaves for the collector cannot close the next one's input."""
    if file in (0, 1, 2) and len(args) < 6:
        options["closefd"] = False
    return BUILTINS["open"](file, *args, **options)


def exit_at_once(status: int) -> None:
    """Stands in for os._exit, which would cost a new host. Nothing is heard from here on."""
    EXIT_STATUSES.append(status)
    with BUILTINS["open"](os.devnull, "wb") as nowhere:
        for fd in (1, 2):
            os.dup2(nowhere.fileno(), fd)
    raise SystemExit


def calls_in(error: BaseException) -> "List[types.TracebackType]":
    calls = []
    call = error.__traceback__
    while call:
        calls.append(call)
        call = call.tb_next
    return calls


def free_traceback(error: BaseException) -> None:
    """Innermost first. Python would free it by a recursion too deep for a browser's stack."""
    calls = calls_in(error)
    error.__traceback__ = None
    for index in range(len(calls)):
        calls[index].tb_next = None
    while calls:
        calls.pop()


def run(code: types.CodeType, scope: "Dict[str, Any]",
        tell: "Callable[[BaseException], str]" = ascii) -> int:
    """Does what the interpreter does with a script, and returns the exit status."""
    for fd, kept in enumerate(STREAMS):
        os.dup2(kept, fd)
    vars(builtins).update(BUILTINS, open=open_unowned)
    for name in vars(builtins).keys() - BUILTINS.keys():
        delattr(builtins, name)
    setattr(os, "_exit", exit_at_once)
    EXIT_STATUSES.clear()
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.argv = [code.co_filename]
    sys.stdin = open(0, encoding="utf-8")
    sys.stdout = output = open(1, "w", encoding="utf-8")
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(scope, __file__=code.co_filename)

    status: "Any" = 0
    try:
        exec(code, vars(module))
    except SystemExit as stop:
        status = stop.code or 0
        free_traceback(stop)
    except BaseException as error:
        os.write(2, tell(error).encode())
        free_traceback(error)
        status = 1
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else ():
        if thread.name != "MainThread" and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, output):
        if not getattr(stream, "closed", False):
            stream.flush()
    vars(module).clear()
    status = EXIT_STATUSES[0] if EXIT_STATUSES else status
    return status & 0xFF if isinstance(status, int) else 1


def run_traced(code: types.CodeType, sites: str) -> int:
    from babyshark_snapshots import make_tracer
    from babyshark_tracer import TRACER
    with open("babyshark-events", "r+", encoding="utf-8", newline="") as file:
        tracer = make_tracer(sites, file.read())
        status = run(code, {TRACER: tracer})
        file.seek(0)
        file.truncate()
        file.write(tracer.stream())
    return status


def read_switches(text: str) -> "Dict[str, Any]":
    """What a schema calls: see `switches_file` in core/runs.h."""
    ticks, count, *pairs = map(int, text.split())
    on = [0] * count
    for index, version in zip(pairs[::2], pairs[1::2]):
        on[index] = version
    # A function of our own would cost several times as much for each tick.
    ticking = itertools.chain(range(ticks), map(sys.exit, itertools.repeat(OUT_OF_TICKS)))
    return {"babyshark_on": on, "babyshark_tick": ticking.__next__}


def run_job(way: str, code: types.CodeType, sites: str) -> int:
    if way == "schema":
        with BUILTINS["open"]("babyshark-switches", "rb") as file:
            scope = read_switches(file.read().decode())
        return run(code, scope)
    return run_traced(code, sites) if way == "traced" else run(code, {})


def main(way: str, path: str, go_path: str, done_path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    if way == "traced":
        from babyshark_instrument import instrument
    code, sites = instrument(source, path) if way == "traced" else (
        compile(source, path, "exec"), "")
    binary = getattr(os, "O_BINARY", 0)
    go, done = os.open(go_path, os.O_RDONLY | binary), os.open(done_path, os.O_WRONLY | binary)
    os.write(done, b"\0")
    while os.read(go, 1):
        os.write(done, bytes([run_job(way, code, sites)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
