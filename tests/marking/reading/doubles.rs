//! Each solution is printed twice by one function: as a matrix, and as a list of columns.

use queens::Puzzle;
use queens::check::{Checker, Grade};

use crate::common::brute_force;

fn bare(numbers: &[u32]) -> String {
    numbers.iter().map(|number| format!("{number} ")).collect::<String>() + "\n"
}

fn bracketed(numbers: &[u32]) -> String {
    format!("{numbers:?}\n")
}

fn matrix(columns: &[u32], line: fn(&[u32]) -> String) -> String {
    let size = columns.len() as u32;
    let row = |queen: u32| (0..size).map(|column| u32::from(column == queen)).collect::<Vec<_>>();
    columns.iter().map(|&queen| line(&row(queen))).collect()
}

#[test]
fn a_matrix_and_its_list_are_one_board() {
    // N = 10 is long enough to be read in several parts.
    for size in [4, 5, 8, 10] {
        let solutions = brute_force(&Puzzle::new(size).unwrap());
        for line in [bare, bracketed] {
            for layout in ["ML", "LM", "ML\n", "M\nL\n", "L\nM"] {
                let print = |columns: &Vec<u32>| {
                    layout.replace('M', &matrix(columns, line)).replace('L', &line(columns))
                };
                let text: String = solutions.iter().map(print).collect();
                let report = Checker::new().all(true).check(text.as_bytes());
                assert_eq!(report.grade, Grade::Right, "N = {size}, {layout:?}: {report}");
                assert_eq!(report.boards, solutions.len() as u64, "N = {size}, {layout:?}");
            }
        }
    }
}
