//! Right programs that print more than their answer, at every size.

use crate::programs::{Desk, verdicts};

/// A right search. Each case gives what it does at a try, a placing, a removal and the end.
const SEARCH: &str = "
n = int(input())
found = []
def grid(board, marks='.Q'):
    for queen in board: print(*[marks[column == queen] for column in range(n)])
def place(board):
    row = len(board)
    if row == n: return found.append(board)
    for col in range(n):
        TRY
        if all(c != col and abs(c - col) != row - r for r, c in enumerate(board)):
            PLACE
            place(board + [col])
            REMOVE
START
place([])
for board in found: SHOW
END
";

fn verdicts_with(changes: &[(&str, &str)]) -> String {
    let usual = [("SHOW", "print(board)")];
    let unused = ["TRY", "PLACE", "REMOVE", "START", "END"].map(|part| (part, "pass"));
    let fill = |source: String, (part, code): &(&str, &str)| source.replace(part, code);
    let desk = Desk::new();
    desk.write("mine.py", changes.iter().chain(&usual).chain(&unused).fold(SEARCH.into(), fill));
    verdicts(&desk.json("mine.py --expect all --sizes 1..7"))
}

#[test]
fn the_steps_of_a_search_are_no_boards() {
    let cases: [&[_]; 7] = [
        &[("TRY", "print('Trying row', row, 'col', col)")],
        &[("PLACE", "print(f'Placing queen at ({row}, {col})')")],
        &[("PLACE", "print(f'Placed queen at row {row}, column {col}')")],
        &[("PLACE", "print(f'({row}, {col}) is safe')")],
        &[
            ("TRY", "print(f'Trying ({row}, {col})')"),
            ("PLACE", "print(f'Placed queen {row + 1} at ({row}, {col})')"),
            ("REMOVE", "print(f'No solution from ({row}, {col}), backtracking')"),
        ],
        &[("TRY", "print(f'Checking {chr(97 + col)}{row + 1}')")],
        &[
            ("PLACE", "print(f'Placed queen at row {row}, column {col}')"),
            ("REMOVE", "print(f'Backtracking from ({row}, {col})')"),
        ],
    ];
    for changes in cases {
        assert_eq!(verdicts_with(changes), "rrrrrrr", "{changes:?}");
    }
}

#[test]
fn an_answer_may_be_told_as_placings() {
    let changes = [
        ("START", "print(f'{n} queens by backtracking')"),
        ("SHOW", "[print(f'Queen placed at ({r}, {c})') for r, c in enumerate(board)]"),
        ("END", "print('Backtracking steps: 17')"),
    ];
    assert_eq!(verdicts_with(&changes), "rrrrrrr");
}

#[test]
fn a_wrong_answer_that_is_told_as_placings_is_wrong() {
    let changes = [
        ("abs(c - col)", "col - c"),
        ("SHOW", "[print(f'Queen placed at row {r}, column {c}') for r, c in enumerate(board)]"),
    ];
    assert_eq!(verdicts_with(&changes), "rwwwwww");
}

#[test]
fn the_boards_of_a_search_are_not_held_against_its_answer() {
    for place in [
        "print(f'Placing queen at ({row}, {col})'); grid(board + [col] + [-1] * (n - row - 1))",
        "print('Current board:', board + [col] + [-1] * (n - row - 1))",
        "print('Trying', board + [col])",
    ] {
        let found = verdicts_with(&[("PLACE", place)]);
        assert!(found.chars().all(|verdict| "ru".contains(verdict)), "{place}: {found}");
    }
}

#[test]
fn what_comes_before_the_search_is_no_answer() {
    for start in [
        "print('Initial board:'); [print([0] * n) for _ in range(n)]",
        "print('Initial board:'); grid([-1] * n, '01')",
        "print('Board before solving:'); grid([-1] * n)",
        "print(n)",
    ] {
        let show = ("SHOW", "print('Solution:', board)");
        assert_eq!(verdicts_with(&[("START", start), show]), "rrrrrrr", "{start}");
    }
}

#[test]
fn the_empty_board_needs_no_label_before_the_answer() {
    for marks in ["01", ".Q"] {
        let start = format!("grid([-1] * n, '{marks}'); print()");
        let show = format!("print('Solution:'); grid(board, '{marks}')");
        let end = "found or print('No solution')";
        let found = verdicts_with(&[("START", &start), ("SHOW", &show), ("END", end)]);
        assert_eq!(found, "rrrrrrr", "{marks}");
    }
}

#[test]
fn the_empty_board_may_follow_the_word_that_there_is_no_solution() {
    let end = "found or (print('No solution exists'), grid([-1] * n, '01'))";
    assert_eq!(verdicts_with(&[("END", end)]), "rrrrrrr");
}

#[test]
fn a_solution_may_be_shown_twice_and_either_way_up() {
    for show in [
        "print(board); grid(board[::-1])",
        "print(*[f'{chr(97 + c)}{r + 1}' for r, c in enumerate(board)]); grid(board)",
        "print('Row:   ', *range(1, n + 1)); print('Column:', *[c + 1 for c in board])",
    ] {
        assert_eq!(verdicts_with(&[("SHOW", show)]), "rrrrrrr", "{show}");
    }
}

#[test]
fn totals_of_parts_are_no_squares() {
    let end = "[print(f'First queen in column {c}: {sum(b[0] == c for b in found)} solutions') \
               for c in range(n)]";
    assert_eq!(verdicts_with(&[("END", end)]), "rrrrrrr");
}

#[test]
fn a_wrong_total_among_other_figures_does_not_pass() {
    for line in [
        "Total solutions: {total}, Time: 0.01s",
        "Total: {total} | Time: 0.01s",
        "Solutions: {total}, nodes visited: 17",
        "17 nodes, {total} solutions",
        "Solutions: {total}, steps: 60, backtracks: 4, time: 1e-05",
        "num_solutions = {total}",
    ] {
        let verdicts_of =
            |total: &str| verdicts_with(&[("END", &format!("total = {total}; print(f'{line}')"))]);
        assert_eq!(verdicts_of("len(found)"), "rrrrrrr", "{line}");
        let wrong = verdicts_of("3 * len(found)");
        assert!(!wrong[3..].contains('r'), "{line}: {wrong}");
    }
}
