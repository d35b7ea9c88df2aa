//! The lines that a puzzle leaves free.

use super::bits::Bits;
use crate::{Diagonal, Puzzle, Square};

/// The lines that could still take a queen.
#[derive(Clone, Debug)]
pub(crate) struct FreeLines {
    size: u32,
    pub(crate) rows: Bits,
    pub(crate) columns: Bits,
    pub(crate) rising: Bits,
    pub(crate) falling: Bits,
}

impl FreeLines {
    /// `None` if the placed queens attack each other or stand on forbidden squares.
    pub(crate) fn of(puzzle: &Puzzle) -> Option<Self> {
        let size = puzzle.size();
        let rows = Bits::all(size);
        let columns = Bits::all(size);
        let rising = Bits::all(2 * size);
        let falling = Bits::all(2 * size);
        let mut free = Self { size, rows, columns, rising, falling };
        for &diagonal in puzzle.excluded() {
            match diagonal {
                Diagonal::Rising(number) => free.rising.toggle(number),
                Diagonal::Falling(number) => free.falling.toggle(number),
            }
        }
        for &queen in puzzle.placed() {
            if !free.is_free(queen) || is_blocked(puzzle, queen) {
                return None;
            }
            free.toggle(queen);
        }
        Some(free)
    }

    /// Whether all four lines through the square are free.
    #[inline]
    pub(crate) fn is_free(&self, square: Square) -> bool {
        self.rows.contains(square.row)
            && self.columns.contains(square.column)
            && self.has_diagonals(square)
    }

    /// Whether both diagonals through the square are free.
    #[inline]
    pub(crate) fn has_diagonals(&self, square: Square) -> bool {
        self.rising.contains(square.rising()) & self.falling.contains(square.falling(self.size))
    }

    /// The same for the 64 squares from this one down, a bit for each.
    #[inline]
    pub(crate) fn diagonals_below(&self, square: Square) -> u64 {
        self.rising.window(square.rising()) & self.falling.window(square.falling(self.size))
    }

    /// Takes the four lines of a queen that arrives, or frees those of one that leaves.
    #[inline]
    pub(crate) fn toggle(&mut self, queen: Square) {
        self.rows.toggle(queen.row);
        self.columns.toggle(queen.column);
        self.rising.toggle(queen.rising());
        self.falling.toggle(queen.falling(self.size));
    }
}

#[inline]
pub(crate) fn is_blocked(puzzle: &Puzzle, square: Square) -> bool {
    puzzle.blocked().binary_search(&square).is_ok()
}
