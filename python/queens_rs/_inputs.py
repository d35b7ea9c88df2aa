"""From the numbers and callbacks that callers pass to what the engine takes."""

import contextlib
import math
import numbers
import operator
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import SupportsIndex, TypeAlias


@dataclass(frozen=True)
class Progress:
    """What a `progress` function is given, about ten times a second. If it raises, the work stops.

    Only the counting functions know the `fraction` done, from 0 to 1, and the seconds `remaining`.
    """

    elapsed: float
    fraction: float | None = None
    remaining: float | None = None


Reporter: TypeAlias = Callable[[Progress], object]


def ticker(progress: Reporter | None) -> Callable[..., object]:
    if progress is not None and not callable(progress):
        raise ValueError(f"progress is a function, not {progress!r}")
    began = time.monotonic()

    def tick(fraction: float | None = None, remaining: float | None = None) -> None:
        if progress is not None:
            progress(Progress(time.monotonic() - began, fraction, remaining))

    return tick


def whole(name: str, value: object, least: int = 0, most: int = 2**64 - 1) -> int:
    if isinstance(value, SupportsIndex):
        # An array has this method too, and refuses.
        with contextlib.suppress(TypeError):
            if least <= operator.index(value) <= most:
                return operator.index(value)
    raise ValueError(f"{name} is a whole number from {least} to {most}, not {value!r}")


def workers(threads: int | None) -> int | None:
    return None if threads is None else whole("threads", threads, 1, 4096)


def seconds(time_limit: object) -> float:
    if time_limit is None:
        return math.inf
    if isinstance(time_limit, numbers.Real) and float(time_limit) > 0:
        return float(time_limit)
    raise ValueError(f"time_limit is a number of seconds above 0, not {time_limit!r}")
