"""Running a solver at each size, and judging it."""

import contextlib
import ctypes
import io
import numbers
import os
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any, Literal, TypeAlias

from . import _engine
from ._boards import as_text
from ._inputs import seconds, whole

Expect: TypeAlias = Literal["all", "one", "count"]
Verdict: TypeAlias = Literal["right", "wrong", "crashed", "timeout", "unreadable", "not-built"]

_MOST_OUTPUT = 64 << 20
_JUDGES_METHODS: dict[Expect, str] = {"all": "solveNQueens", "count": "totalNQueens"}


@dataclass(frozen=True)
class ProgramReport:
    """What `test` found. It is true only if the verdict is "right", and prints in plain words.

    `verdict` is that of the `first_failure`, and `sizes` has the verdict at each N. `cause` names
    the mistake, if one classic mistake explains every size.
    """

    verdict: Verdict
    cause: str | None
    expect: Expect
    first_failure: int | None
    sizes: dict[int, Verdict] = field(repr=False)
    text: str = field(repr=False)
    html: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.verdict == "right"

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


def test(
    solver: Callable[..., Any] | str | os.PathLike[str],
    *,
    expect: Expect | None = None,
    sizes: range | int = range(1, 9),
    time_limit: float | None = 3.0,
) -> ProgramReport:
    """Calls `solver(n)` at each size, and judges what it returns, yields or else prints.

    `solver` may also be a class with `solveNQueens` or `totalNQueens`, or the path of a program,
    which is run as `queens test` runs it. A function runs in this process, and is not confined.
    `expect` says what was asked for; by default that is inferred. `time_limit` is for each size.

    >>> from itertools import permutations
    >>> report = test(lambda n: permutations(range(n)), sizes=range(1, 7))
    >>> report.verdict, report.first_failure, report.cause
    ('wrong', 2, 'no-diagonals')
    """
    first, last = _ends(sizes)
    limit = seconds(time_limit)
    options = SimpleNamespace(first=first, last=last, expect=expect, time_limit=limit)
    if isinstance(solver, str | os.PathLike):
        # A missing file is the caller's mistake, and no verdict.
        os.stat(solver)
        found = _engine.test_file(solver, options)
    else:
        function, options.expect = as_function(solver, expect)
        found = _engine.test_function(lambda n: _call(function, n, expect, limit), options)
    found["sizes"] = dict(found["sizes"])
    return ProgramReport(**found)


# Or pytest would take it for a test wherever it is imported.
test.__test__ = False  # type: ignore[attr-defined]


def _ends(sizes: range | int) -> tuple[int, int]:
    if not isinstance(sizes, range):
        size = whole("a size", sizes, 1, 1000)
        return size, size
    if not sizes or sizes.step != 1:
        raise ValueError(f"sizes is a range of steps of 1, such as range(4, 11), not {sizes!r}")
    return whole("a size", sizes[0], 1, 1000), whole("a size", sizes[-1], 1, 1000)


def as_function(solver: Any, expect: Expect | None) -> tuple[Callable[[int], Any], Expect | None]:
    """A function of N, and what it should give if that is known."""
    kinds = [kind for kind, name in _JUDGES_METHODS.items() if hasattr(solver, name)]
    if kinds:
        kind = expect if expect in kinds else kinds[0]

        def call_method(n: int) -> Any:
            instance = solver() if isinstance(solver, type) else solver
            return getattr(instance, _JUDGES_METHODS[kind])(n)

        return call_method, expect or kind
    if callable(solver):
        return solver, expect
    raise ValueError(f"give a function of N, a class Solution or a path, not {solver!r}")


def as_output(returned: object, printed: str, expect: Expect | None = None) -> str:
    """The text to judge: what a function returned, or else what it printed."""
    if returned is None or isinstance(returned, bool):
        return printed
    if isinstance(returned, numbers.Integral):
        wants_boards = expect in ("all", "one") and printed.strip()
        return printed if wants_boards else f"{returned}\n"
    try:
        return as_text(returned).decode(errors="replace")
    except ValueError:
        return repr(returned)


class _TooSlow(BaseException):
    """No `except Exception` of the function's catches it."""


class _Flood(BaseException):
    pass


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > _MOST_OUTPUT:
            raise _Flood
        return super().write(text)


def _call(
    function: Callable[[int], Any], n: int, expect: Expect | None, time_limit: float
) -> SimpleNamespace:
    printed = _Output()
    errors = _Output()
    returned = None
    ending = "returned"
    trace = ""
    began = time.monotonic()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(errors):
        try:
            with _Deadline(time_limit):
                returned = function(n)
                if isinstance(returned, Iterator):
                    # A generator may well yield one list again and again, and change it between.
                    returned = [_snapshot(item) for item in returned]
        except _TooSlow:
            ending = "slow"
        except _Flood:
            ending = "flood"
        except SystemExit as leaving:
            if leaving.code:
                ending = "raised"
                trace = f"SystemExit: {leaving.code}"
        except Exception as error:  # noqa: BLE001 (any error is a verdict)
            ending = "raised"
            trace = _traceback(error)
    elapsed = time.monotonic() - began
    return SimpleNamespace(
        ending=ending,
        output=as_output(returned, printed.getvalue(), expect).encode(errors="replace"),
        errors=(errors.getvalue() + trace)[-65536:].encode(errors="replace").decode(),
        seconds=elapsed,
    )


def _snapshot(item: Any) -> Any:
    if hasattr(item, "tolist"):
        return item.tolist()
    if isinstance(item, list | tuple | set):
        return [_snapshot(part) for part in item]
    return dict(item) if isinstance(item, dict) else item


def _traceback(error: Exception) -> str:
    """Without the frames of this file."""
    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


class _Deadline:
    """Raises `_TooSlow` in the thread that enters it, again and again once the time is up.

    Unlike an alarm signal, this works on Windows and in any thread. It cannot end a call that is
    waiting, as in `time.sleep`, before that returns.
    """

    def __init__(self, limit: float) -> None:
        self._limit = min(limit, threading.TIMEOUT_MAX)
        self._thread = ctypes.c_ulong(threading.get_ident())
        self._done = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)

    def __enter__(self) -> None:
        self._watcher.start()

    def __exit__(self, *_: object) -> None:
        try:
            self._stop()
        except _TooSlow:
            # It struck just now, and the next blow is a while off.
            self._stop()
            raise

    def _stop(self) -> None:
        self._done.set()
        self._watcher.join()

    def _watch(self) -> None:
        pause = self._limit
        while not self._done.wait(pause):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(self._thread, ctypes.py_object(_TooSlow))
            pause = 0.25
