//! How many solutions have a queen on each square.
//!
//! The complete search meets each solution, but of those that a symmetry maps onto each other only
//! the ones whose top queen is furthest left. Their table is then turned and mirrored.

use super::burnside::puzzle_from_column;
use super::{CountError, Counter, MAX_SIZE};
use crate::search::{self, WHOLE};
use crate::{Puzzle, Square, Symmetry};

/// The largest puzzle whose squares can be counted.
pub const MAX_TABLE_SIZE: u32 = 1_000;

/// For each square, how many solutions have a queen there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BySquare {
    size: u32,
    /// Row by row.
    counts: Vec<u128>,
}

impl BySquare {
    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The number of solutions, to which every row and every column adds up.
    pub fn total(&self) -> u128 {
        // N = 0 has no row, and one solution.
        self.rows().next().map_or(1, |row| row.iter().sum())
    }

    /// How many solutions have a queen on this square.
    ///
    /// # Panics
    /// If the square is off the board.
    pub fn at(&self, square: Square) -> u128 {
        assert!(square.is_on(self.size), "the square is off the board");
        self.counts[self.index(square)]
    }

    /// For each row from the top, its counts from the left.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u128]> {
        self.counts.chunks(self.size.max(1) as usize)
    }

    fn index(&self, square: Square) -> usize {
        (square.row * self.size + square.column) as usize
    }
}

/// Some of the solutions to search.
struct Part {
    puzzle: Puzzle,
    /// The squares that a symmetry maps to the top queen. A solution with queens on several of them
    /// is met as often, in different positions.
    marks: Vec<Square>,
    /// A guess at its work.
    moves: f64,
}

impl Counter {
    /// How many solutions have a queen on each square. This is done by search, whatever the kernel,
    /// so the time grows with the number of solutions.
    ///
    /// ```
    /// use queens::{Puzzle, Square, count::Counter};
    ///
    /// let table = Counter::new().count_by_square(&Puzzle::new(8)?)?;
    /// assert_eq!(table.at(Square::new(0, 0)), 4);
    /// assert_eq!(table.total(), 92);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If an empty board is above [`MAX_SIZE`] or a puzzle above [`MAX_TABLE_SIZE`], or if the count
    /// is cancelled.
    pub fn count_by_square(&self, puzzle: &Puzzle) -> Result<BySquare, CountError> {
        let size = puzzle.size();
        let largest = if puzzle.is_empty_board() { MAX_SIZE } else { MAX_TABLE_SIZE };
        if size > largest {
            return Err(CountError::TableTooLarge(size));
        }
        let symmetries = puzzle.symmetries();
        let parts = self.parts(puzzle, &symmetries)?;
        let all_moves: f64 = parts.iter().map(|part| part.moves).sum();
        let report = self.search_progress();

        let mut table = BySquare { size, counts: vec![0; (size * size) as usize] };
        let mut moves_done = 0.0;
        for part in &parts {
            let progress = |fraction| report((moves_done + fraction * part.moves) / all_moves);
            let sums = search::sum_by_square(&part.puzzle, &part.marks, &self.limits(), &progress)?;
            for (square, sum) in Square::all(size).zip(sums).filter(|&(_, sum)| sum > 0) {
                for symmetry in &symmetries {
                    let image = table.index(symmetry.apply(square, size));
                    table.counts[image] += sum;
                }
            }
            moves_done += part.moves;
        }
        table.counts.iter_mut().for_each(|count| *count /= u128::from(WHOLE));
        Ok(table)
    }

    fn parts(&self, puzzle: &Puzzle, symmetries: &[Symmetry]) -> Result<Vec<Part>, CountError> {
        if symmetries.len() == 1 {
            return Ok(vec![Part { puzzle: puzzle.clone(), marks: Vec::new(), moves: 1.0 }]);
        }
        let size = puzzle.size();
        let mut parts = Vec::new();
        for column in 0..size {
            let top = Square::new(0, column);
            let part = puzzle_from_column(puzzle, symmetries, column).place([top]);
            let part = part.expect("the square is of this board");
            if part.breaks_a_rule() {
                continue;
            }
            let marks = symmetries.iter().map(|symmetry| symmetry.apply(top, size)).collect();
            let moves = search::estimate(&part, &self.limits())?.moves.clamp(1.0, 1e100);
            parts.push(Part { puzzle: part, marks, moves });
        }
        Ok(parts)
    }
}
