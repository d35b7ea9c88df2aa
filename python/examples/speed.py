"""Times the installed package beside the command and beside plain Python, in turns."""

import statistics
import subprocess
import time
from collections.abc import Callable, Iterator

import queens_rs


def plain_solutions(n: int) -> Iterator[list[int]]:
    """A bit-mask solver with the mirror left out, as a good Python programmer writes it."""
    full = (1 << n) - 1
    board = [0] * n
    found: list[list[int]] = []

    def place(row: int, columns: int, rising: int, falling: int) -> None:
        if row == n:
            found.append(board.copy())
            return
        free = full & ~(columns | rising | falling)
        while free:
            bit = free & -free
            free ^= bit
            board[row] = bit.bit_length() - 1
            place(row + 1, columns | bit, (rising | bit) >> 1, (falling | bit) << 1)

    place(0, 0, 0, 0)
    return iter(found)


def compare(expected: int, runs: int, **calls: Callable[[], int]) -> None:
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(runs):
        for name, call in calls.items():
            began = time.perf_counter()
            answer = call()
            times[name].append(time.perf_counter() - began)
            if answer != expected:
                raise SystemExit(f"{name} gave {answer}")
    print(", ".join(f"{name} {statistics.median(it):.3f} s" for name, it in times.items()))


if __name__ == "__main__":
    compare(
        95_815_104,
        21,
        count_17=lambda: queens_rs.count(17),
        command=lambda: int(subprocess.check_output(["queens", "count", "17"])),
    )
    compare(
        73_712,
        5,
        solutions_13=lambda: sum(1 for _ in queens_rs.solutions(13)),
        plain_python=lambda: sum(1 for _ in plain_solutions(13)),
    )
