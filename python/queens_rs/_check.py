"""Judging boards, and the program that made them."""

import os
from dataclasses import dataclass, field
from html import escape
from types import SimpleNamespace
from typing import Literal

from . import _engine
from ._boards import BoardsLike, PuzzleLike, as_boards, as_puzzle
from ._engine import Board
from ._inputs import Reporter, seconds, ticker, whole


@dataclass(frozen=True)
class Report:
    """What `check` found. It is true only if the verdict is "right", and prints in plain words.

    `cause` names the mistake in the program, if one classic mistake gives just these boards.
    `boards` is the sum of the next four counts. `missing` has the first few solutions not given.
    """

    verdict: Literal["right", "wrong", "undecided"]
    cause: str | None
    boards: int
    solutions: int
    wrong: int
    unfinished: int
    repeated: int
    missing: list[Board] = field(repr=False)
    text: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.verdict == "right"

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f'<pre style="white-space: pre-wrap">{escape(self.text)}</pre>'


def check(
    boards: BoardsLike,
    puzzle: PuzzleLike | None = None,
    *,
    all: bool = False,
    unique: bool = False,
    base: Literal[0, 1] | None = None,
    encoding: str | None = None,
    time_limit: float | Literal["auto"] | None = "auto",
    progress: Reporter | None = None,
) -> Report:
    """Judges one board or many: lists, tuples, arrays, a program's output, or the `Path` of a file.

    With `all`, a missing solution is wrong too. With `unique`, turned and mirrored boards are the
    same solution. `base` says where numbers count from, if they do not show it. `encoding` is
    for bytes or a file that is not Unicode. `time_limit` bounds the search for missing solutions:
    by default to 2 seconds, or to 60 with `all`.

    >>> bool(check([1, 3, 0, 2])), bool(check([0, 1, 2, 3]))
    (True, False)
    >>> from itertools import permutations
    >>> check(permutations(range(5))).cause
    'no-diagonals'
    """
    options = SimpleNamespace(
        all=bool(all),
        unique=bool(unique),
        base=None if base is None else whole("base", base, 0, 1),
        encoding=encoding if isinstance(boards, bytes | os.PathLike) else None,
        time_limit=None if time_limit == "auto" else seconds(time_limit),
    )
    rules = None if puzzle is None else as_puzzle(puzzle)
    return Report(**_engine.check(as_boards(boards), rules, options, ticker(progress)))
