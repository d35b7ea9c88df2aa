//! Solutions that a turn of the board leaves unchanged.
//!
//! Their queens come in orbits of two or four, and an orbit that takes a line also takes its
//! opposite. With each line and its opposite folded into one, an orbit is a cell like any other,
//! in a position of half the size.

use super::limits::{Halt, Limits};
use super::position::{Cell, Position};
use super::reduce::{Cells, reduce_to_cells};
use crate::{Puzzle, Square, Symmetry};

/// The position of the orbits, each named by its first square, under a half or a quarter turn.
/// `None` if it plainly has no solution.
pub(super) fn fold(
    puzzle: &Puzzle,
    turn: Symmetry,
    limits: &Limits,
) -> Result<Option<Position>, Halt> {
    let size = puzzle.size();
    let by_quarters = turn != Symmetry::HalfTurn;
    let orbit = |square: Square| {
        let turns = std::iter::successors(Some(square), move |&at| Some(turn.apply(at, size)));
        turns.take(if by_quarters { 4 } else { 2 })
    };
    // The middle row of an odd board is its own opposite, so its queen is on the centre.
    let centre = if size % 2 == 1 { Some(Square::new(size / 2, size / 2)) } else { None };
    let implied = puzzle.placed().iter().flat_map(|&queen| orbit(queen)).chain(centre);
    let Ok(puzzle) = puzzle.clone().place(implied) else { return Ok(None) };
    let Some(Cells { mut cells, needed, .. }) = reduce_to_cells(&puzzle, limits)? else {
        return Ok(None);
    };
    let missing = needed as u32 / 2;
    let half = needed as u32 / 4;
    if by_quarters && half % 2 == 1 {
        return Ok(None);
    }

    // A quarter turn also folds columns onto rows, and falling diagonals onto rising ones.
    let columns_from = if by_quarters { 0 } else { half };
    let needed = columns_from + half;
    let falling_from = if by_quarters { needed } else { needed + size };
    cells.retain_mut(|Cell { square, lines }| {
        let [rising, falling] =
            [square.rising(), square.falling(size)].map(|number| number.abs_diff(size - 1));
        let [row, column] = [lines[0], lines[1] - missing].map(|n| n.min(missing - 1 - n));
        *lines = [row, columns_from + column, needed + rising, falling_from + falling];
        let attacks_itself = rising == 0 || falling == 0;
        !attacks_itself && orbit(*square).all(|other| other >= *square && !puzzle.forbids(other))
    });
    Ok(Position::new(cells, needed as usize, (falling_from + size) as usize))
}
