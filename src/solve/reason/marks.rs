//! Reasons as marks on a board.

use super::kinds::Reason;
use super::lines::{Lines, Squeeze};
use crate::search::FreeLines;
use crate::{Puzzle, Square};

/// The part that a square plays in a [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A placed queen that is to blame.
    Queen,
    /// A square that can take no queen, in a row or column that is short of room.
    Closed,
    /// An open square in such a row or column.
    Open,
}

impl Reason {
    /// The squares to draw on the board of the puzzle that this is the reason for, in order.
    /// There may be N² of them.
    pub fn marks(&self, puzzle: &Puzzle) -> Vec<(Square, Mark)> {
        let blame = |queens: &[Square]| queens.iter().map(|&queen| (queen, Mark::Queen)).collect();
        let mut marks: Vec<_> = match self {
            Self::Attack(attack) => blame(&[attack.first, attack.second]),
            Self::Misplaced(queen) => blame(&[*queen]),
            Self::Queens(queens) => blame(queens),
            Self::NoOpenSquare { direction, number } => {
                marks_along(&Lines::new(*direction, [*number]), &[], puzzle)
            }
            Self::TooFewLines { after, squeeze } => marks_along(&squeeze.lines, after, puzzle),
            Self::Moment { .. } | Self::Prices(_) | Self::Search { .. } => Vec::new(),
        };
        marks.sort_unstable_by_key(|&(square, _)| square);
        marks
    }
}

fn marks_along(lines: &Lines, after: &[Squeeze], puzzle: &Puzzle) -> Vec<(Square, Mark)> {
    let size = puzzle.size();
    let Some(free) = FreeLines::of(puzzle) else { return Vec::new() };
    let mark = |square: Square| {
        let is_open = !puzzle.forbids(square)
            && free.is_free(square)
            && !after.iter().any(|step| step.closes(square, size));
        (square, if is_open { Mark::Open } else { Mark::Closed })
    };
    let squares = |&line: &u32| (0..size).map(move |place| lines.direction.square(line, place));
    lines.numbers.iter().flat_map(squares).map(mark).collect()
}
