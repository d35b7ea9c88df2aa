//! A puzzle as one word of open squares for each row.

use crate::{Attack, Puzzle, Square, Symmetry};

/// Above this size so few tops lead anywhere that the complete search, which prunes them, is faster.
pub(super) const MAX_ROWS: usize = 24;

/// Row-by-row search finishes any puzzle of this size in a moment.
const ALWAYS_QUICK: u32 = 16;

/// Bit c of word r is set if row r may have its queen in column c.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    pub(super) size: usize,
    pub(super) open: [u32; MAX_ROWS],
}

impl Rows {
    /// The rows of a puzzle that suits row-by-row search. That search meets a crowded row or
    /// column too late, so a large board must be nearly open.
    pub(super) fn of(puzzle: &Puzzle) -> Option<Self> {
        let size = puzzle.size();
        if !(2..=MAX_ROWS as u32).contains(&size) {
            return None;
        }
        let is_open = |&square: &Square| {
            !puzzle.forbids(square)
                && puzzle.placed().iter().all(|&queen| Attack::between(queen, square).is_none())
        };
        let mut rows = Self { size: size as usize, open: [0; MAX_ROWS] };
        for row in 0..size {
            let squares = (0..size).map(|column| Square::new(row, column));
            rows.open[row as usize] = squares.filter(is_open).map(|s| 1 << s.column).sum();
        }
        if size > ALWAYS_QUICK && !rows.is_nearly_open(puzzle.placed()) {
            return None;
        }
        Some(rows)
    }

    /// Whether two thirds of each row and column without a queen are open, and every placed queen
    /// may stay.
    fn is_nearly_open(&self, placed: &[Square]) -> bool {
        let rows = &self.open[..self.size];
        let enough = |squares: usize| 3 * squares >= 2 * self.size;
        let row_is_roomy = |row: u32| {
            let open = rows[row as usize].count_ones() as usize;
            enough(open) || placed.iter().any(|queen| queen.row == row)
        };
        let column_is_roomy = |column: u32| {
            let open = rows.iter().filter(|&row| row >> column & 1 == 1).count();
            enough(open) || placed.iter().any(|queen| queen.column == column)
        };
        (0..self.size as u32).all(|line| row_is_roomy(line) && column_is_roomy(line))
            && placed.iter().all(|queen| rows[queen.row as usize] != 0)
    }

    /// The rows left once the top queen is in this column, for a solution that must come first
    /// among its images: none of them may have its top queen further left.
    pub(super) fn first_of_class(mut self, top_column: u32, symmetries: &[Symmetry]) -> Self {
        // The symmetries are a group, so each one's inverse is among them.
        for symmetry in symmetries {
            for column in 0..top_column {
                let square = symmetry.apply(Square::new(0, column), self.size as u32);
                self.open[square.row as usize] &= !(1 << square.column);
            }
        }
        self.open[0] &= 1 << top_column;
        self
    }
}
