"""A search, step by step."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from types import SimpleNamespace
from typing import Literal

from . import _engine
from ._boards import PuzzleLike, as_puzzle
from ._inputs import whole

_LAST = 2**64 - 1
# A notebook stores all that it shows.
_STEPS_IN_A_NOTEBOOK = 20_000
_STEPS_AS_TEXT = 12


@dataclass(frozen=True)
class Step:
    """One step. Squares are (row, column) from 0, and `queens` are those on the board after it.

    `kind` is "start", "reject", "place", "remove", "solved" or "exhausted". A local search has
    "move", "stay", "stuck", "restart" and "give-up" too, and counts its `conflicts`.

    In forward checking and fewest-first, `open_squares` has the squares that are left to each
    empty column (or row), by its number.
    """

    number: int
    kind: str
    square: tuple[int, int] | None
    attackers: list[tuple[int, int]]
    queens: list[tuple[int, int]]
    conflicts: int | None
    sentence: str
    open_squares: dict[int, list[tuple[int, int]]]

    def __str__(self) -> str:
        return self.sentence


class Trace:
    """The steps of a search, from `trace`. A notebook shows it as the player."""

    def __init__(self, engine: _engine.Trace, size: int) -> None:
        self._engine = engine
        self._description = f"the {engine.method} search of N = {size}"
        if engine.seed is not None:
            self._description += f", with seed {engine.seed}"

    @property
    def seed(self) -> int | None:
        """The seed that makes this local search again. Backtracking has none."""
        return self._engine.seed

    def __iter__(self) -> Iterator[Step]:
        return self.steps()

    def steps(self, first: int = 1, last: int | None = None) -> Iterator[Step]:
        """The steps with these numbers, both included. Those before are skipped, not made.

        >>> [step.kind for step in trace(4).steps(31)]
        ['place', 'solved']
        """
        first = whole("first", first, 1)
        last = _LAST if last is None else whole("last", last)
        cursor = self._engine.seek(first)
        while True:
            step = Step(**cursor.step())
            if not first <= step.number <= last:
                return
            yield step
            if not cursor.advance():
                return

    def html(self, first: int = 1, last: int | None = None, settings: str = "") -> str:
        """A page that plays these steps offline: at most 50,000, for N up to 16.

        `settings` are as in a link to the visualizer, such as "code=python&lang=zh".
        """
        last = _LAST if last is None else whole("last", last, 1)
        return self._engine.html(whole("first", first, 1), last, str(settings))

    def svg(self, step: int, settings: str = "") -> str:
        """One step as a slide, for N up to 26."""
        return self._engine.svg(whole("step", step, 1), str(settings))

    def __repr__(self) -> str:
        return f"<Trace of {self._description}>"

    def _repr_html_(self) -> str:
        try:
            page = self.html(1, _STEPS_IN_A_NOTEBOOK, "code=python")
        except ValueError as error:
            return f"<p>{escape(repr(self))} has no player: {escape(str(error))}.</p>"
        # A frame keeps the player's keys, styles and names apart from the notebook's. A notebook
        # that is not trusted drops the frame and the style, and so shows the words instead.
        return (
            f'<iframe title="{escape(self._description)}" sandbox="allow-scripts" '
            f'style="width: 100%; height: 640px; border: 0" srcdoc="{escape(page)}"></iframe>'
            f'<div class="queens-no-player">{self._without_player()}</div>'
            "<style>iframe + .queens-no-player { display: none }</style>"
        )

    def _without_player(self) -> str:
        steps = "\n".join(f"{step.number:2}  {step}" for step in self.steps(1, _STEPS_AS_TEXT))
        return (
            f"<p>The player for {escape(self._description)} shows only in a trusted notebook. "
            "Run this cell again, or choose File → Trust Notebook. On a site that only displays "
            "notebooks, download the file and open it in Jupyter. The search begins:</p>"
            f"<pre>{escape(steps)}</pre>"
        )


def trace(
    puzzle: PuzzleLike,
    *,
    by: Literal["columns", "rows"] = "columns",
    method: str = "textbook",
    all: bool = False,
    seed: int | None = None,
    sideways: int = 0,
    start: str | Iterable[str | tuple[int, int]] | None = None,
) -> Trace:
    """The search step by step, to the first solution or through `all`. N is at most 64.

    `method` is "textbook" (also "backtracking"), "forward-checking" or "fewest-first", or a local
    search: "hill-climbing", "min-conflicts" or "annealing". A local search begins with random
    queens, or with those of `start`: one in each column (or row). Without a `seed`, it takes one
    that makes a short lesson. Hill climbing may make so many `sideways` moves in a row.

    >>> print(list(trace(4))[2])
    Reject b4: same row as the queen on a4.
    >>> climb = trace(8, method="hill-climbing", start="a4 b3 c2 d5 e4 f3 g2 h3")
    >>> [step.conflicts for step in climb.steps(1, 2)]
    [17, 12]
    """
    board = as_puzzle(puzzle)
    options = SimpleNamespace(
        by=str(by),
        method=str(method),
        all=bool(all),
        seed=None if seed is None else whole("seed", seed),
        sideways=whole("sideways", sideways, 0, _engine.MAX_SIDEWAYS),
    )
    return Trace(_engine.Trace(board, start, options), board.n)
