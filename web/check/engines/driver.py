"""Runs a program under Pyodide, by the command's own host. python.js calls it."""
import errno
import linecache
import os
import signal
import sys
import threading
import time
import traceback
import types
import warnings
from typing import Any, Callable, Optional, Tuple

import host
from babyshark_instrument import instrument
from babyshark_snapshots import make_tracer
from babyshark_tracer import TRACER

NAME = "main.py"
INPUT = "/tmp/input"
OPEN = open

warnings.simplefilter("ignore")
# There are no threads here. Programs start one only for its larger stack.
for method, stand_in in ("start", lambda thread: thread.run()), ("join", lambda *_: None):
    setattr(threading.Thread, method, stand_in)
setattr(threading, "stack_size", lambda *_: 0)


def interrupt(_: int, frame: Optional[types.FrameType]) -> None:
    """python.js keeps signalling once time is up, which must not stop our own tidying up."""
    while frame and frame.f_code.co_filename != NAME:
        frame = frame.f_back
    if frame:
        raise KeyboardInterrupt


signal.signal(signal.SIGINT, interrupt)


def syntax_errors(source: str, name: str) -> str:
    try:
        compile(source, name, "exec")
        return ""
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(type(error), error))


def load(source: str, traced: bool) -> Tuple[types.CodeType, str]:
    """Returns the code, and its sites if it is traced."""
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    return instrument(source.encode(), NAME) if traced else (compile(source, NAME, "exec"), "")


def tell_in_full(error: BaseException) -> str:
    # As CPython itself does, only the innermost calls are shown. The outermost is the host's.
    own_calls = host.calls_in(error)[1:]
    first = own_calls[-1000:][0] if own_calls else None
    return "".join(traceback.format_exception(type(error), error, first))


def what_is_lacking(error: BaseException) -> str:
    """The part of Python that Pyodide leaves out, if that is what the error comes from."""
    if isinstance(error, ImportError) and str(error.name).split(".")[0] in sys.stdlib_module_names:
        return str(error.name) if isinstance(error, ModuleNotFoundError) else ""
    is_unsupported = isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP)
    return str(error) if is_unsupported else ""


def run(program: Tuple[types.CodeType, str], board: str, tracing: str, switches: str,
        alone: bool, note_opened: Callable[[str], None],
        stop_clock: Callable[[], None], wait: Callable[[float], bool]) -> Tuple[int, str, str]:
    """Returns the exit status, the events if it is traced, and what it needed and we lack."""
    lacking = ""

    def tell(error: BaseException) -> str:
        nonlocal lacking
        stop_clock()  # After a million calls, our own work here takes seconds.
        lacking = what_is_lacking(error)
        return tell_in_full(error) if alone else ascii(error)

    def sleep(seconds: float) -> None:
        if not wait(1000 * seconds):
            raise KeyboardInterrupt

    def open_or_board(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if not isinstance(file, int) and "r" in mode and (
                str(file) == "/dev/stdin" or not os.path.exists(file)):
            note_opened(str(file))
            file = INPUT
        return OPEN(file, mode, *args, **options)

    with OPEN(INPUT, "w") as file:
        file.write(board)
    with OPEN(INPUT) as file:
        os.dup2(file.fileno(), host.STREAMS[0])
    host.BUILTINS["open"] = open_or_board
    setattr(time, "sleep", sleep)  # Pyodide's own cannot be interrupted.
    code, sites = program
    tracer = make_tracer(sites, tracing or "0")
    scope = {TRACER: tracer} if sites else host.read_switches(switches) if switches else {}
    status = host.run(code, scope, tell)
    return status, tracer.stream(), lacking
