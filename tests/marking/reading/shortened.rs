//! Lists that were shortened when they were printed.

use queens::Puzzle;
use queens::check::{Cause, Checker, Grade};

use crate::common::brute_force;

#[test]
fn a_shortened_list_is_unreadable() {
    // With the line that shows it.
    let cases = [
        // Node
        ("[\n  [ 1, 3, 0, 2 ],\n  ... 1 more item\n]\n", 3),
        ("[\n  1, 3, 5, 7,\n  ... 24 more items\n]\n", 2),
        ("{ solutions: [ [ [Array], [Array], [Array], [Array] ] ] }\n", 1),
        ("[\n  [ [Object], [Object], [Object], [Object] ]\n]\n", 2),
        ("│ 0 │ [ '.', 'Q', '.', ... 1 more item ] │\n", 1),
        // NumPy
        ("[[0 2 5 ... 8 6 4]\n [0 2 6 ... 8 3 5]]\n", 1),
        ("array([[0., 1., 0., ..., 0., 0., 0.],\n", 1),
        ("[[ True False False ... False False False]\n", 1),
        ("[['Q......' '..Q....' '....Q..' ...\n", 1),
        ("[[1 3 0 2]\n ...\n [2 0 3 1]]\n", 2),
        ("array([[1, 3, 0, 2],\n       [1, 3, 0, 2],\n\n       ...,\n\n       [2, 0, 3, 1]])\n", 4),
        // pandas
        ("    0  1  2  3  4\n0   0  2  4  1  3\n.. .. .. .. .. ..\n9   4  2  0  3  1\n", 3),
        ("0    [0, 2, 4, 1, 3]\n          ...      \n9    [4, 2, 0, 3, 1]\n", 2),
        ("   0   1   2   ...  37  38  39\n0   1   3   5  ...  34  36  38\n", 1),
        ("0  [(0, 0), (1, 4), (2, 7), (3, 5), (4, 2), (5, 6...\n", 1),
        // Python's reprlib and pprint, and Prolog
        ("[[(0, 0), (1, 4), (2, 7), (3, 5), (4, 2), (5, 6), ...], ...]\n", 1),
        ("[[[...], [...], [...], [...]]]\n", 1),
        ("Qs = [1, 3, 5, 7, 9, 11, 2, 4|...]\n", 1),
    ];
    for (text, line) in cases {
        let report = Checker::new().all(true).check(text.as_bytes());
        let verdict = report.verdict();
        assert_eq!(report.grade, Grade::Unreadable, "{text}{verdict}");
        assert!(verdict.contains("shortened"), "{text}{verdict}");
        assert!(verdict.contains(&format!("line {line}:")), "{text}{verdict}");
    }
}

#[test]
fn other_dots_leave_nothing_out() {
    let right = [
        "Solving ...\n1 3 0 2\n...\n2 0 3 1\n...\n",
        "Columns are numbered 0, 1, ..., n\n1 3 0 2\n2 0 3 1\n",
        "[1, 3, 0, 2] ... ok\n[2, 0, 3, 1] ... ok\n",
        "1 3 0 2\n2 0 3 1\n  ...\n2 solutions\n",
    ];
    for text in right {
        assert_eq!(Checker::new().all(true).check(text.as_bytes()).grade, Grade::Right, "{text}");
    }
    for text in ["Q..\n...\n..Q\n", "['Q..', '...', '...']\n", "[[Q.., ..., ..Q]]\n"] {
        assert_eq!(Checker::new().check(text.as_bytes()).grade, Grade::Wrong, "{text}");
    }
}

/// The first solutions of N = 8, below enough words to fill the list of skipped lines.
fn first_solutions(count: usize) -> String {
    let solutions = brute_force(&Puzzle::new(8).unwrap());
    let lines: String = solutions[..count].iter().map(|it| format!("{it:?}\n")).collect();
    "Working hard\n".repeat(5) + &lines
}

#[test]
fn the_search_is_not_blamed_for_boards_that_the_program_leaves_out() {
    for shown in [1, 5, 46] {
        let rest = 92 - shown;
        let last_lines = [
            format!("... and {rest} more"),
            format!("... ({rest} more solutions)"),
            format!("(showing the first {shown} of 92)"),
            format!("……还有{rest}个解"),
            "(the rest are omitted)".into(),
            "Found 92 solutions".into(),
        ];
        for last_line in last_lines {
            let text = first_solutions(shown) + &last_line + "\n";
            let report = Checker::new().all(true).check(text.as_bytes());
            assert_eq!(report.grade, Grade::Wrong, "{text}{report}");
            assert_eq!(report.diagnosis, None, "{text}");
            let advice = report.advice();
            assert!(matches!(&advice[..], [only] if only.contains("Print every one")), "{report}");
            assert_eq!(Checker::new().check(text.as_bytes()).grade, Grade::Right, "{text}");
        }
    }
}

#[test]
fn other_last_lines_leave_the_cause() {
    for last_line in ["No more solutions", "Showing all solutions", "Found 1 solution"] {
        let text = first_solutions(1) + last_line + "\n";
        let report = Checker::new().all(true).check(text.as_bytes());
        assert_eq!(report.diagnosis.map(|it| it.cause), Some(Cause::StopsAtFirst), "{text}");
    }
}
