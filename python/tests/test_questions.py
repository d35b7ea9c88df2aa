"""Approximations, skips, samples, tables, comparisons and exports, against plain searches."""

import math
import pickle
import random
import subprocess
import sys
from collections import Counter
from itertools import permutations
from types import MappingProxyType

import pytest
from queens_rs import (
    Puzzle,
    approximate_count,
    check,
    compare,
    count,
    count_by_square,
    export,
    generate,
    sample,
    solutions,
    solve,
    solve_with_stats,
    trace,
)


def plain(n, rising=(), falling=()):
    def fits(board):
        sums = [row + column for row, column in enumerate(board)]
        differences = [row - column + n - 1 for row, column in enumerate(board)]
        return len(set(sums) - set(rising)) == len(set(differences) - set(falling)) == n

    return [board for board in permutations(range(n)) if fits(board)]


def test_puzzles_with_excluded_diagonals_agree_with_a_plain_search():
    rng = random.Random(1)
    for n in [1, 2, 3, 4, 5, 5, 5, 6, 7, 7, 7, 7]:
        rising, falling = rng.randrange(2 * n - 1), rng.randrange(2 * n - 1)
        puzzle = Puzzle(n, excluded=[f"rising:{rising}", ("falling", falling)])
        expected = plain(n, [rising], [falling])
        assert pickle.loads(pickle.dumps(puzzle)) == eval(repr(puzzle)) == puzzle
        assert list(solutions(puzzle, skip=1)) == expected[1:]
        assert set(sample(puzzle, 500, seed=1)) == set(expected)
        queens = Counter(queen for board in expected for queen in enumerate(board))
        assert count_by_square(puzzle) == [[queens[r, c] for c in range(n)] for r in range(n)]


@pytest.mark.parametrize("excluded", [3, [3], "up:3", ["rising:99"], [("rising", -1)]])
def test_bad_diagonals_are_refused(excluded):
    with pytest.raises(ValueError):
        Puzzle(8, excluded=excluded)


def test_only_the_first_diagonals_of_a_text_can_be_kept():
    text = '{"n": 8, "diags": [[7, 1], [3, 0]]}'
    assert Puzzle.parse(text, diagonals=1).excluded == [("rising", 7)]


def test_an_approximation_has_an_error_and_repeats():
    about = approximate_count(20, runs=12, seed=1)
    assert abs(about.log10 - math.log10(39_029_188_884)) < 2 * about.log10_margin < 0.04
    assert int(about) == pytest.approx(10**about.log10, rel=1e-3)
    assert "e10 ± " in str(about)
    fresh = approximate_count(20, runs=12)
    assert approximate_count(20, runs=fresh.runs, seed=fresh.seed, threads=1) == fresh
    with pytest.raises(RuntimeError, match="undecided"):
        approximate_count(3)
    with pytest.raises(ValueError, match="approximate_count"):
        count(40)


def test_compare_measures_what_trace_shows():
    costs = compare(range(4, 7), "all", runs=10)
    assert [cost.n for cost in costs] == [4] * 6 + [5] * 6 + [6] * 6
    for cost in costs:
        if cost.placements is None:
            assert cost.runs == 10
        else:
            assert cost.mean_steps == len(list(trace(cost.n, method=cost.method)))
    assert not compare(40, "textbook", all=True, time_limit=0.05)[0].finished
    with pytest.raises(ValueError, match="64"):
        compare(range(4, 66), "textbook")


def test_the_clauses_of_an_export_hold_just_for_the_solutions():
    text = export(Puzzle(4, blocked="b4"))
    lines = [line.split() for line in text.splitlines() if line[0] not in "cp"]
    clauses = [[int(word) for word in line[:-1]] for line in lines]

    def holds(board):
        queens = {4 * row + column + 1 for row, column in enumerate(board)}
        return all(any((it > 0) == (abs(it) in queens) for it in clause) for clause in clauses)

    assert [board for board in permutations(range(4)) if holds(board)] == [(2, 0, 3, 1)]
    assert "queen(" in export(4, "asp")
    with pytest.raises(ValueError, match="5000"):
        export(5001)


def test_the_solver_says_what_it_did():
    board, stats = solve_with_stats(1000, seed=1)
    assert (len(board), stats.method) == (1000, "local repair") and stats.moves >= 1000
    board, stats = solve_with_stats(20, first=True)
    assert stats.method == "complete search" and stats.nodes > 0


@pytest.mark.parametrize(
    "call",
    [
        lambda: count(26, time_limit=0.05),
        lambda: count_by_square(24, time_limit=0.05),
        lambda: sample(22, 1000, time_limit=0.05),
        lambda: next(solutions(60, time_limit=0.05)),
        lambda: sum(map(len, solutions(20, time_limit=0.05))),
        lambda: next(solutions(24, skip=10**14, time_limit=0.05)),
        lambda: generate(32, kind="blocked", seed=1, time_limit=0.01),
        lambda: approximate_count(1000, time_limit=0.01),
    ],
)
def test_time_limits_raise(call):
    with pytest.raises(TimeoutError):
        call()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows a process its limits")
@pytest.mark.parametrize("call", ["solve(2 * 10**9, seed=1)", "count(32)", "sample(8, 10**9)"])
def test_work_that_does_not_fit_in_memory_is_refused(call):
    program = f"""
import resource
from queens_rs import *
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
try:
    {call}
except MemoryError as error:
    print("refused:", error)
"""
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert run.stdout.startswith("refused: ") and len(run.stdout) > 30


def test_any_mapping_is_read_as_a_dict_is():
    puzzle = {"n": 4, "queens": [[0, 1]]}
    assert solve(MappingProxyType(puzzle)) == solve(puzzle)
    with pytest.raises(ValueError, match="no board"):
        solve({(0, 1): "Q"})


def test_an_encoding_is_only_for_bytes():
    lines = ["·♛··", "···♛", "♛···", "··♛·"]
    assert check(lines, encoding="gbk")


def test_errors_of_exports_speak_of_python():
    with pytest.raises(ValueError, match=r"ends at step 32$"):
        trace(4).svg(99)
    with pytest.raises(ValueError, match=r"html\(1, 50000\)"):
        trace(10, all=True).html()
