//! Two counts that take linear time, and so serve at any size.
//!
//! With x and y measured from the centre, (x + y)² + (x − y)² = 2x² + 2y² on every square. Summed
//! over the missing queens, the right side is fixed by the free rows and columns. The left side is
//! least on the longest diagonals and greatest on the shortest, and may be unable to meet it.

use super::grid::Grid;
use crate::search::{Bits, FreeLines};
use crate::solve::{Direction, Lines, Reason, Squeeze};

/// A sheer lack of diagonals, or the second moment. A table of all the free rows, if there is one,
/// narrows the diagonals down to those with an open square.
pub(in crate::solve) fn find(
    free: &FreeLines,
    size: u32,
    missing: usize,
    rows: Option<&Grid>,
) -> Option<Reason> {
    // These distances are doubled, since the centre may lie between squares.
    let from_centre = |line: u32| u128::from((2 * line + 1).abs_diff(size)).pow(2);
    let needed = free.rows.iter().chain(free.columns.iter()).map(from_centre).sum::<u128>() / 2;

    let mut least = 0;
    let mut greatest = 0;
    for (direction, free_diagonals) in
        [(Direction::Rising, &free.rising), (Direction::Falling, &free.falling)]
    {
        let met = rows.map(|rows| diagonals_met(rows, direction));
        let usable = met.as_ref().unwrap_or(free_diagonals);
        let outwards = (1..2 * size).map(|step| match step % 2 {
            0 => size - 1 - step / 2,
            _ => size - 1 + step / 2,
        });
        let longest_first = outwards.filter(|&number| usable.contains(number));
        if longest_first.clone().nth(missing - 1).is_none() {
            return Some(too_few(free, Lines::new(direction, longest_first)));
        }
        let squared = longest_first.map(|number| u128::from(number.abs_diff(size - 1)).pow(2));
        least += squared.clone().take(missing).sum::<u128>();
        greatest += squared.rev().take(missing).sum::<u128>();
    }
    let nearest = needed.clamp(least, greatest);
    if nearest == needed {
        return None;
    }
    Some(Reason::Moment { too_far: nearest > needed, needed, nearest })
}

/// The diagonals of one direction that have an open square.
fn diagonals_met(rows: &Grid, direction: Direction) -> Bits {
    let mut met = Bits::none(2 * rows.size);
    for number in rows.lines_met(direction) {
        met.toggle(number);
    }
    met
}

/// The reason when the free rows have only these diagonals, which are fewer.
fn too_few(free: &FreeLines, diagonals: Lines) -> Reason {
    let lines = Lines::new(Direction::Row, free.rows.iter());
    if diagonals.numbers.is_empty() {
        return Reason::NoOpenSquare { direction: Direction::Row, number: lines.numbers[0] };
    }
    Reason::TooFewLines { after: Vec::new(), squeeze: Squeeze { lines, room: vec![diagonals] } }
}
