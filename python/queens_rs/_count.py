"""How many solutions there are: exactly, on each square, or approximately."""

from dataclasses import dataclass, field

from . import _engine
from ._boards import PuzzleLike, as_puzzle
from ._engine import Puzzle  # noqa: F401 (the examples use it)
from ._inputs import Reporter, seconds, ticker, whole, workers
from ._limits import timed_ticker

_USUAL_SECONDS = 5.0
# Python refuses to read a number of more than 4,300 digits, and N = 2000 has more.
_LEADING_DIGITS = 20


def count(
    puzzle: PuzzleLike,
    *,
    unique: bool = False,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: Reporter | None = None,
) -> int:
    """The number of solutions. It uses every core, unless `threads` says otherwise.

    With `unique`, turned and mirrored boards count once. An empty board may have N up to 32.
    It raises `TimeoutError` after `time_limit` seconds, and `MemoryError` at once if the free
    memory is too little.

    >>> count(8), count(8, unique=True), count(Puzzle(8, queens="b4 d5"))
    (92, 12, 2)
    """
    tick = timed_ticker(progress, time_limit)
    return _engine.count(as_puzzle(puzzle), bool(unique), workers(threads), tick)


def count_by_square(
    puzzle: PuzzleLike,
    *,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: Reporter | None = None,
) -> list[list[int]]:
    """For each row from the top, how many solutions have a queen on each of its squares.

    >>> count_by_square(8)[0]
    [4, 8, 16, 18, 18, 16, 8, 4]
    """
    tick = timed_ticker(progress, time_limit)
    return _engine.count_by_square(as_puzzle(puzzle), workers(threads), tick)


@dataclass(frozen=True)
class Approximation:
    """About how many solutions there are. It prints with its error, and `int()` gives the number.

    The true count's logarithm is within `log10_margin` of `log10`, 19 times in 20. `seed` and
    `runs` repeat the answer. It is `cut_short` if the clock ended it before a seed's work was done.
    """

    log10: float
    log10_margin: float
    exact: bool
    seed: int
    runs: int
    cut_short: bool
    digits: str = field(repr=False)
    text: str = field(repr=False)

    def __int__(self) -> int:
        leading = self.digits[:_LEADING_DIGITS]
        scale: int = 10 ** (len(self.digits) - len(leading))
        return int(leading) * scale

    def __str__(self) -> str:
        return self.text


def approximate_count(
    puzzle: PuzzleLike,
    *,
    time_limit: float | None = None,
    seed: int | None = None,
    runs: int | None = None,
    threads: int | None = None,
    progress: Reporter | None = None,
) -> Approximation:
    """The number of solutions with an error, from random samples. N may be up to 2000.

    It improves for `time_limit` seconds, which is 5 unless a number of `runs` is given. With a
    `seed` the limit stands for a fixed amount of work, so the answer can be repeated. If no sample
    meets a solution it raises `RuntimeError`, and if the time is too short `TimeoutError`.

    >>> round(approximate_count(50, seed=1, runs=12).log10)
    44
    """
    if time_limit is None and runs is None:
        time_limit = _USUAL_SECONDS
    fields = _engine.approximate(
        as_puzzle(puzzle),
        None if seed is None else whole("seed", seed),
        None if runs is None else whole("runs", runs, 1),
        seconds(time_limit),
        workers(threads),
        ticker(progress),
    )
    return Approximation(**fields)
