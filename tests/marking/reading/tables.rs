//! A header of column numbers is no board, though a faulty search starts with the same numbers.

use queens::Puzzle;
use queens::check::{Cause, Checker, Expect, Grade};

use crate::common::brute_force;

/// In a template, `@` is the numbers of a line, and `K` the number of a row.
struct Layout {
    head: &'static str,
    row: &'static str,
    joint: &'static str,
}

/// The text shows that these have a header.
const CLEAR: [Layout; 7] = [
    Layout {
        head: "┌───┬───┐\n│ (index) │ @ │\n├───┼───┤\n", row: "│ K │ @ │\n", joint: " │ "
    },
    Layout { head: "@\n-------\n", row: "@\n", joint: " " },
    Layout { head: "| @ |\n|--:|--:|--:|--:|\n", row: "| @ |\n", joint: " | " },
    Layout { head: "+---+---+\n| @ |\n+---+---+\n", row: "| @ |\n", joint: " | " },
    Layout { head: "| # | @ |\n+===+===+\n", row: "| K | @ |\n+---+---+\n", joint: " | " },
    Layout { head: "   @\n", row: "K  @\n", joint: "  " },
    Layout { head: "Board (no.) @\n", row: "K  @\n", joint: "  " },
];
/// Here the header could as well be a board.
const UNCLEAR: [Layout; 5] = [
    Layout { head: " @\n", row: " @\n", joint: "  " },
    Layout { head: "My solutions\n@\n", row: "@\n", joint: "," },
    Layout { head: "row: @\n", row: "@\n", joint: " " },
    Layout { head: "| @ |\n+---+---+\n", row: "| @ |\n+---+---+\n", joint: " | " },
    Layout { head: "Solutions:\n@\n\n", row: "@\n\n", joint: " " },
];
const CSV: Layout = Layout { head: "@\n", row: "@\n", joint: "," };
const HEADLESS: [Layout; 4] = [
    Layout { head: "", row: "@\n", joint: " " },
    Layout { head: "", row: "@\n", joint: "," },
    Layout { head: "", row: "@\n\n", joint: " " },
    Layout { head: "", row: "@\n-------\n", joint: " " },
];

impl Layout {
    /// The header counts from 0, whatever the boards do.
    fn print(&self, size: u32, boards: &[Vec<u32>], base: u32) -> String {
        let joined = |numbers: Vec<u32>| {
            numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(self.joint)
        };
        let mut text = self.head.replace('@', &joined((0..size).collect()));
        for (index, board) in boards.iter().enumerate() {
            let columns = joined(board.iter().map(|column| column + base).collect());
            text += &self.row.replace('K', &index.to_string()).replace('@', &columns);
        }
        text
    }
}

/// What a search prints that never tests the diagonals.
fn permutations(size: u32) -> Vec<Vec<u32>> {
    let mut boards = vec![Vec::new()];
    for _ in 0..size {
        let longer = |board: &Vec<u32>| -> Vec<Vec<u32>> {
            let free = (0..size).filter(|column| !board.contains(column));
            free.map(|column| [&board[..], &[column]].concat()).collect()
        };
        boards = boards.iter().flat_map(longer).collect();
    }
    boards
}

#[track_caller]
fn assert_solutions_get(grade: Grade, layouts: &[Layout]) {
    for size in 4..=6 {
        let puzzle = Puzzle::new(size).unwrap();
        let solutions = brute_force(&puzzle);
        for layout in layouts {
            for text in [0, 1].map(|base| layout.print(size, &solutions, base)) {
                for checker in [Checker::new(), Checker::new().puzzle(puzzle.clone())] {
                    let report = checker.all(true).check(text.as_bytes());
                    assert_eq!(report.grade, grade, "{text}{report}");
                    assert!(report.findings.is_empty(), "{text}{report}");
                }
            }
        }
    }
}

#[test]
fn solutions_below_a_header_are_right() {
    assert_solutions_get(Grade::Right, &CLEAR);
    assert_solutions_get(Grade::Right, &[CSV]);
}

#[test]
fn a_matrix_below_a_header_is_one_board() {
    let matrix = [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]].map(Vec::from);
    for layout in CLEAR.iter().chain(&UNCLEAR) {
        let text = layout.print(4, &matrix, 0);
        let report = Checker::new().check(text.as_bytes());
        assert_eq!((report.grade, report.boards), (Grade::Right, 1), "{text}{report}");
    }
}

#[test]
fn a_header_that_may_be_a_board_neither_passes_nor_fails() {
    assert_solutions_get(Grade::Unreadable, &UNCLEAR);
    let above_each = "0 1 2 3\n-------\n1 3 0 2\n\n0 1 2 3\n-------\n2 0 3 1\n";
    for text in [above_each, "0 1 2 3\n-------\n2 4 1 3\n"] {
        let verdict = Checker::new().check(text.as_bytes()).verdict();
        assert!(verdict.contains("these numbers may be a header"), "{verdict}");
    }
}

#[test]
fn a_header_with_no_solution_to_head_is_not_wrong() {
    for size in [2, 3] {
        let checker = Checker::new().puzzle(Puzzle::new(size).unwrap()).expect(Expect::All);
        for layout in CLEAR.iter().chain(&UNCLEAR) {
            let text = layout.print(size, &[], 0);
            assert_ne!(checker.check(text.as_bytes()).grade, Grade::Wrong, "{text}");
            let text = layout.print(size, &permutations(size), 0);
            assert_eq!(checker.check(text.as_bytes()).grade, Grade::Wrong, "{text}");
        }
    }
}

#[test]
fn a_search_with_no_diagonal_test_keeps_its_first_board() {
    for size in [4, 5] {
        for layout in HEADLESS.iter().chain(&CLEAR).chain(&UNCLEAR[..2]) {
            let text = layout.print(size, &permutations(size), 0);
            let report = Checker::new().all(true).check(text.as_bytes());
            assert_eq!(report.boards as usize, permutations(size).len(), "{text}");
            assert_eq!(report.diagnosis.map(|it| it.cause), Some(Cause::NoDiagonals), "{text}");
        }
    }
}

#[test]
fn numbers_that_count_up_are_a_wrong_board_where_no_header_would_stand() {
    let texts = [
        "0 1 2 3\n",
        "0 1 2 3\n-------\n",
        "0 1 2 3\n0 1 2 3\n",
        "0 1 2 3\n\n0 1 2 3\n",
        "1 3 0 2\n0 1 2 3\n2 0 3 1\n",
        "1 3 0 2\n---\n0 1 2 3\n---\n2 0 3 1\n",
        "[0, 1, 2, 3]\n[1, 3, 0, 2]\n",
        "1: 0 1 2 3\n2: 1 3 0 2\n",
        "found 0 1 2 3\nfound 1 3 0 2\n",
        "Solution 1\n0 1 2 3\nSolution 2\n1 3 0 2\n",
        "0 1 2 3\n1 3 0 2\n2 0 1 3\n",
    ];
    for text in texts {
        assert_eq!(Checker::new().check(text.as_bytes()).grade, Grade::Wrong, "{text}");
    }
}

#[test]
fn a_header_with_no_rows_is_no_board() {
    let with_corner = [
        Layout { head: ",@\n", row: "K,@\n", joint: "," },
        Layout { head: "#  @\n", row: "K  @\n", joint: "  " },
    ];
    for size in [2, 3] {
        let checker = Checker::new().puzzle(Puzzle::new(size).unwrap()).all(true);
        for layout in CLEAR[..5].iter().chain(&with_corner) {
            let header = layout.print(size, &[], 0);
            let report = checker.check(header.as_bytes());
            assert_ne!(report.grade, Grade::Wrong, "{header}{report}");
            let text = header + "0 solutions\n";
            assert_eq!(checker.check(text.as_bytes()).grade, Grade::Right, "{text}");
            let text = layout.print(size, &permutations(size), 0);
            assert_eq!(checker.check(text.as_bytes()).grade, Grade::Wrong, "{text}");
        }
    }
}

#[test]
fn a_rule_after_each_small_board_makes_no_header() {
    let cases = [
        ("0 1 2\n-----\n0 2 1\n-----\n", 2),
        ("2 1 0\n-----\n0 1 2\n-----\n", 2),
        ("Solution 1\n0 1 2\n-----\n", 1),
    ];
    for (text, wrong) in cases {
        let report = Checker::new().puzzle(Puzzle::new(3).unwrap()).check(text.as_bytes());
        assert_eq!((report.grade, report.wrong), (Grade::Wrong, wrong), "{text}");
    }
}
