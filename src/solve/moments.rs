//! A proof in linear time that too many long diagonals are closed.
//!
//! With x and y measured from the centre, (x + y)² + (x − y)² = 2x² + 2y² on every square. Summed
//! over the missing queens, the right side is fixed by the free rows and columns. The left side is
//! least on the longest open diagonals, and even that may be too much.

use crate::search::{ClosedDiagonals, free_columns, free_rows};
use crate::{Diagonal, Puzzle};

/// Whether the second moment, or a sheer lack of diagonals, rules out every solution.
pub(super) fn rules_out(puzzle: &Puzzle) -> bool {
    let size = puzzle.size();
    let missing = size as usize - puzzle.placed().len();
    // All distances are doubled, since the centre may lie between squares.
    let from_centre = |line: u32| u128::from((2 * line + 1).abs_diff(size)).pow(2);
    let moment = 2 * free_rows(puzzle).chain(free_columns(puzzle)).map(from_centre).sum::<u128>();

    let closed = ClosedDiagonals::of(puzzle);
    let mut least = 0;
    for direction in [Diagonal::Rising, Diagonal::Falling] {
        let outwards = (1..2 * size).map(|step| match step % 2 {
            0 => (step / 2, size - 1 - step / 2),
            _ => (step / 2, size - 1 + step / 2),
        });
        let mut open = outwards.filter(|&(_, number)| !closed.contains(direction(number)));
        for _ in 0..missing {
            let Some((distance, _)) = open.next() else { return true };
            least += u128::from(2 * distance).pow(2);
        }
    }
    least > moment
}
