"""From the boards and puzzles that callers pass to what the engine takes."""

import json
import math
import numbers
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, SupportsIndex, TypeAlias

from ._engine import MAX_SIZE, Board, Puzzle
from ._inputs import whole

BoardsLike: TypeAlias = str | bytes | os.PathLike[str] | Board | Iterable[Any]
PuzzleLike: TypeAlias = SupportsIndex | Puzzle | BoardsLike
# Rows of numbers, which the engine reads as one board or as a board each.
Array: TypeAlias = list[list[int]]


def is_text(given: object) -> bool:
    return isinstance(given, str | bytes | os.PathLike)


def _are_ints(values: list[Any]) -> bool:
    # For a million queens, this is many times quicker than a loop with isinstance.
    return set(map(type, values)) <= {int}


def _plain(given: object) -> object:
    # Iterating over a pandas frame would give its labels.
    if hasattr(given, "to_numpy"):
        given = given.to_numpy()
    if hasattr(given, "tolist"):
        return given.tolist()
    if isinstance(given, Iterable) and not isinstance(given, bytes):
        return list(given)
    raise ValueError(f"{given!r} is neither a board nor a part of one")


def _nested(given: object, depth: int = 0) -> Any:
    """Lists of lists, whatever held the values. A map from rows to columns becomes pairs."""
    if given is None or isinstance(given, str | numbers.Number):
        return given
    if depth > 8:
        raise ValueError("this is no board: its lists nest too deeply")
    items = list(given.items()) if isinstance(given, Mapping) else _plain(given)
    if not isinstance(items, list) or _are_ints(items):
        return items
    return [_nested(item, depth + 1) for item in items]


def _has_text(values: object) -> bool:
    if isinstance(values, list):
        return not _are_ints(values) and any(map(_has_text, values))
    return isinstance(values, str)


def _cell(value: Any) -> int:
    if value is None or isinstance(value, float) and math.isnan(value):
        return -1
    if isinstance(value, numbers.Real) and abs(float(value)) < 2**31 and float(value).is_integer():
        return int(float(value))
    raise ValueError(f"{value!r} is no row or column of a board")


def _row(values: list[Any]) -> list[int]:
    is_plain = _are_ints(values) and max(map(abs, values), default=0) < 2**31
    return values if is_plain else list(map(_cell, values))


def _arrays(values: list[Any]) -> list[Array]:
    """Every innermost list of lists. A list of numbers on its own is one with a single row."""
    if list not in set(map(type, values)):
        return [[_row(values)]]
    if not all(isinstance(item, list) for item in values):
        raise ValueError("this is no board: it mixes numbers and lists")
    if all(list not in set(map(type, item)) for item in values):
        return [list(map(_row, values))]
    return [array for item in values for array in _arrays(item)]


def as_boards(given: object) -> bytes | list[Array]:
    """Numbers reach the engine as numbers. Only text, or rows of marks, has to be read."""
    has_keys = isinstance(given, Mapping) and any(isinstance(key, str) for key in given)
    if is_text(given) or has_keys:
        return as_text(given)
    values = _nested(given)
    if not isinstance(values, list):
        # Like any other value that is no board, so that one `except` catches them all.
        raise ValueError(f"{given!r} is no board")  # noqa: TRY004
    if _has_text(values):
        return as_text(values)
    return _arrays(values) if values else []


def as_text(given: object) -> bytes:
    """A text as it is, and other values as JSON."""
    if isinstance(given, os.PathLike):
        return Path(given).read_bytes()
    if isinstance(given, bytes):
        return given
    if isinstance(given, str):
        return given.encode()
    items = dict(given) if isinstance(given, Mapping) else _plain(given)
    if isinstance(items, list) and items and all(isinstance(item, str) for item in items):
        # An item of several lines is a board, and a blank line sets it apart from the next.
        return "\n".join(item + "\n" if "\n" in item else item for item in items).encode()
    try:
        return json.dumps(items, default=_plain).encode()
    except (TypeError, RecursionError) as error:
        raise ValueError(f"this is no board: {error}") from None


def as_puzzle(given: object) -> Puzzle:
    if isinstance(given, Puzzle):
        return given
    if is_text(given) or isinstance(given, Iterable):
        return Puzzle._read(as_text(given), counts_from_zero=not is_text(given))
    return Puzzle(whole("N", given, 0, MAX_SIZE))
