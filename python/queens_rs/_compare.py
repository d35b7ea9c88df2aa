"""The methods of search, side by side."""

from collections.abc import Iterable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Literal

from . import _engine
from ._boards import PuzzleLike, as_puzzle
from ._inputs import Reporter, seconds, ticker, whole

_LOCAL = ("hill-climbing", "min-conflicts", "annealing")
_LARGEST = 1000


@dataclass(frozen=True)
class Cost:
    """How one method fared at one size. A list of these makes a `pandas.DataFrame`.

    Backtracking makes one run, with the steps of its `trace`, and only it has the last four
    figures. A step of a local search is a move, made or turned down. If the time ran out it is not
    `finished`, and the figures are of the runs that came to their end.
    """

    n: int
    method: str
    finished: bool
    runs: int
    solved: int
    mean_steps: float | None
    mean_steps_solved: float | None
    mean_steps_stuck: float | None
    mean_seconds: float | None
    tries: int | None
    placements: int | None
    backtracks: int | None
    solutions: int | None


def compare(
    puzzle: PuzzleLike | range,
    methods: str | Iterable[str] = _LOCAL,
    *,
    by: Literal["columns", "rows"] = "columns",
    all: bool = False,
    runs: int = 1000,
    seed: int = 1,
    sideways: int = 0,
    time_limit: float | None = None,
    progress: Reporter | None = None,
) -> list[Cost]:
    """What each method costs on a puzzle, or on the empty boards of a `range` of sizes.

    `methods` are those of `trace`, or "all". A local search makes so many `runs`, without
    restarts. `time_limit` is for each method at each size.

    >>> [cost.placements for cost in compare(range(4, 9), "textbook")]
    [8, 5, 31, 9, 113]
    """
    if isinstance(puzzle, range):
        puzzles = [as_puzzle(whole("N", size, 0, _LARGEST)) for size in puzzle]
    else:
        puzzles = [as_puzzle(puzzle)]
    options = SimpleNamespace(
        methods=[methods] if isinstance(methods, str) else [str(method) for method in methods],
        by=str(by),
        all=bool(all),
        runs=whole("runs", runs, 1, 1_000_000_000),
        seed=whole("seed", seed),
        sideways=whole("sideways", sideways, 0, _engine.MAX_SIDEWAYS),
        time_limit=seconds(time_limit),
    )
    return [Cost(**fields) for fields in _engine.compare(puzzles, options, ticker(progress))]
