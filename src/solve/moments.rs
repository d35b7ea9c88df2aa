//! A proof in linear time that too many long diagonals are closed.
//!
//! With x and y measured from the centre, (x + y)² + (x − y)² = 2x² + 2y² on every square. Summed
//! over the missing queens, the right side is fixed by the free rows and columns. The left side is
//! least on the longest free diagonals, and even that may be too much.

use crate::Puzzle;
use crate::search::FreeLines;

/// Whether the second moment, or a sheer lack of diagonals, rules out every solution.
pub(super) fn rules_out(puzzle: &Puzzle, free: &FreeLines) -> bool {
    let size = puzzle.size();
    // A board with so few diagonals closed is not worth the pass.
    if puzzle.placed().len() + puzzle.excluded().len() <= size as usize / 64 {
        return false;
    }
    // All distances are doubled, since the centre may lie between squares.
    let from_centre = |line: u32| u128::from((2 * line + 1).abs_diff(size)).pow(2);
    let moment = 2 * free.rows.iter().chain(free.columns.iter()).map(from_centre).sum::<u128>();

    let mut least = 0;
    for diagonals in [&free.rising, &free.falling] {
        let outwards = (1..2 * size).map(|step| match step % 2 {
            0 => size - 1 - step / 2,
            _ => size - 1 + step / 2,
        });
        let mut longest_first = outwards.filter(|&number| diagonals.contains(number));
        for _ in puzzle.placed().len()..size as usize {
            let Some(number) = longest_first.next() else { return true };
            least += u128::from(2 * number.abs_diff(size - 1)).pow(2);
        }
    }
    least > moment
}
