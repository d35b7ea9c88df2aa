"""Listing, sampling and solving, and making and exporting puzzles."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from . import _engine
from ._boards import PuzzleLike, as_puzzle
from ._engine import Board, Puzzle
from ._inputs import Reporter, seconds, ticker, whole, workers
from ._limits import timed_ticker


def solutions(
    puzzle: PuzzleLike,
    *,
    unique: bool = False,
    skip: int = 0,
    time_limit: float | None = None,
    threads: int | None = None,
) -> Iterator[Board]:
    """Every solution, in order. They are found as they are asked for.

    The first `skip` are left out: they are counted, which is far quicker than listing them. From
    `time_limit` seconds after this call, the iterator raises `TimeoutError` rather than search on.

    >>> list(solutions(4))
    [Board([1, 3, 0, 2]), Board([2, 0, 3, 1])]
    >>> next(solutions(8, skip=91))
    Board([7, 3, 0, 2, 5, 1, 6, 4])
    """
    tick = timed_ticker(None, time_limit)
    return _engine.Solutions(
        as_puzzle(puzzle), bool(unique), whole("skip", skip), workers(threads), tick
    )


def sample(
    puzzle: PuzzleLike,
    count: int = 1,
    *,
    seed: int | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: Reporter | None = None,
) -> list[Board]:
    """So many random solutions, each exactly as likely as any other; or none, if there is none.

    The draws are independent, so a solution may come twice. An empty board may have N up to 22.

    >>> len(sample(8, 1000, seed=1)), len(set(sample(8, 1000, seed=1))), sample(3)
    (1000, 92, [])
    """
    seed = None if seed is None else whole("seed", seed)
    tick = timed_ticker(progress, time_limit)
    return _engine.sample(as_puzzle(puzzle), whole("count", count), seed, workers(threads), tick)


@dataclass(frozen=True)
class Stats:
    """What the solver did: the `method` that gave the answer, the `nodes` of the complete search,
    the `moves` of local repair, and how often it began again."""

    method: str
    nodes: int
    moves: int
    restarts: int
    seconds: float


def solve(
    puzzle: PuzzleLike,
    *,
    seed: int | None = None,
    first: bool = False,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: Reporter | None = None,
) -> Board | None:
    """One solution, or None if it is proved that there is none.

    A `seed` asks for a random one, and `first` for the first that `solutions` would give.
    After `time_limit` seconds it raises `TimeoutError`, and `RuntimeError` if a huge puzzle is
    left undecided. A board that does not fit in the free memory raises `MemoryError` at once.

    >>> solve(8, first=True)
    Board([0, 4, 7, 5, 2, 6, 1, 3])
    >>> solve(Puzzle(4, queens=[(0, 1)]))
    Board([1, 3, 0, 2])
    >>> len(solve(1_000_000, seed=1)), solve(3)
    (1000000, None)
    """
    board, _ = solve_with_stats(
        puzzle, seed=seed, first=first, time_limit=time_limit, threads=threads, progress=progress
    )
    return board


def solve_with_stats(
    puzzle: PuzzleLike,
    *,
    seed: int | None = None,
    first: bool = False,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: Reporter | None = None,
) -> tuple[Board | None, Stats]:
    """What `solve` gives, and how it was found.

    >>> board, stats = solve_with_stats(1000)
    >>> stats.method
    'closed form'
    """
    if first and seed is not None:
        raise ValueError("give either first or a seed, not both")
    seed = None if seed is None else whole("seed", seed)
    board, _, stats = _engine.decide(
        as_puzzle(puzzle),
        seed=seed,
        first=bool(first),
        time_limit=seconds(time_limit),
        workers=workers(threads),
        tick=ticker(progress),
    )
    return board, Stats(**stats)


def why_unsolvable(
    puzzle: PuzzleLike, *, time_limit: float | None = None, progress: Reporter | None = None
) -> str | None:
    """The reason why the puzzle has no solution, or None if it has one.

    >>> why_unsolvable(Puzzle(6, queens=[(0, 0), (5, 3)]))
    'the queen on (row 0, column 0) already leaves no way to finish'
    """
    _, reason, _ = _engine.decide(
        as_puzzle(puzzle),
        seed=None,
        first=False,
        time_limit=seconds(time_limit),
        workers=None,
        tick=ticker(progress),
    )
    return reason


def generate(
    n: int,
    *,
    kind: Literal["queens", "blocked"] = "queens",
    difficulty: Literal["easy", "medium", "hard", "expert"] | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    progress: Reporter | None = None,
) -> Puzzle:
    """A puzzle with exactly one solution. N is at most 32.

    It gives some queens, or some blocked squares. Drop any, and it has more solutions, or else is
    harder than `difficulty` asks. The same `seed` gives the same puzzle.

    >>> puzzle = generate(8, difficulty="medium")
    >>> len(list(solutions(puzzle))), puzzle.difficulty
    (1, 'medium')
    """
    seed = secrets.randbits(64) if seed is None else whole("seed", seed)
    level = None if difficulty is None else str(difficulty)
    tick = timed_ticker(progress, time_limit)
    return _engine.generate(
        whole("N", n, 1, _engine.MAX_GENERATED_SIZE), str(kind), level, seed, tick
    )


def export(puzzle: PuzzleLike, format: Literal["dimacs", "minizinc", "asp"] = "dimacs") -> str:
    """The puzzle for a SAT solver, MiniZinc or clingo, whose answers match its solutions one for one.

    In DIMACS, variable row * n + column + 1 is a square, counting from 0.

    >>> "p cnf 16 84" in export(4)
    True
    """
    return _engine.export(as_puzzle(puzzle), str(format))
