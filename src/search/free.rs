//! The lines that a puzzle leaves free, at a bit for each.

use crate::{Diagonal, Puzzle, Square};

/// Whether the placed queens attack each other or stand on forbidden squares. The rest of this
/// module takes it that they do not.
pub(crate) fn contradicts_itself(puzzle: &Puzzle) -> bool {
    puzzle.attack().is_some() || puzzle.misplaced().is_some()
}

/// The rows without a queen, in order.
pub(crate) fn free_rows(puzzle: &Puzzle) -> impl Iterator<Item = u32> + use<> {
    free(puzzle, |queen| queen.row)
}

/// The columns without a queen, in order.
pub(crate) fn free_columns(puzzle: &Puzzle) -> impl Iterator<Item = u32> + use<> {
    free(puzzle, |queen| queen.column)
}

fn free(puzzle: &Puzzle, line: fn(Square) -> u32) -> impl Iterator<Item = u32> + use<> {
    let mut taken = vec![0; puzzle.size().div_ceil(64) as usize];
    puzzle.placed().iter().for_each(|&queen| flip(&mut taken, line(queen), true));
    (0..puzzle.size()).filter(move |&number| !bit(&taken, number))
}

/// The diagonals that take no further queen, a bit each.
pub(crate) struct ClosedDiagonals {
    size: u32,
    rising: Vec<u64>,
    falling: Vec<u64>,
}

impl ClosedDiagonals {
    /// Those that the puzzle excludes, and those of its queens.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let words = size.div_ceil(32) as usize;
        let mut closed = Self { size, rising: vec![0; words], falling: vec![0; words] };
        puzzle.placed().iter().for_each(|&queen| closed.toggle(queen, true));
        for &diagonal in puzzle.excluded() {
            match diagonal {
                Diagonal::Rising(number) => flip(&mut closed.rising, number, true),
                Diagonal::Falling(number) => flip(&mut closed.falling, number, true),
            }
        }
        closed
    }

    pub(crate) fn contains(&self, diagonal: Diagonal) -> bool {
        match diagonal {
            Diagonal::Rising(number) => bit(&self.rising, number),
            Diagonal::Falling(number) => bit(&self.falling, number),
        }
    }

    /// Whether a closed diagonal runs through the square.
    #[inline]
    pub(crate) fn cross(&self, square: Square) -> bool {
        bit(&self.rising, square.rising()) | bit(&self.falling, square.falling(self.size))
    }

    /// Closes the diagonals for a queen that arrives, or opens them for one that leaves, but only
    /// if `really`: a branch there would be mispredicted half of the time.
    #[inline]
    pub(crate) fn toggle(&mut self, queen: Square, really: bool) {
        flip(&mut self.rising, queen.rising(), really);
        flip(&mut self.falling, queen.falling(self.size), really);
    }
}

#[inline]
fn bit(words: &[u64], index: u32) -> bool {
    words[index as usize / 64] >> (index % 64) & 1 == 1
}

#[inline]
fn flip(words: &mut [u64], index: u32, really: bool) {
    words[index as usize / 64] ^= u64::from(really) << (index % 64);
}
