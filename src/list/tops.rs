//! The textbook search over the top rows, which cuts the work into small pieces, in order.

use super::rows::{MAX_ROWS, Rows};
use crate::{Square, Symmetry};

/// The columns not yet taken, and the squares of the next row that are attacked along diagonals.
#[derive(Clone, Copy, Default)]
pub(super) struct Lines {
    pub(super) free: u32,
    pub(super) rightward: u32,
    pub(super) leftward: u32,
}

impl Lines {
    pub(super) fn safe(self) -> u32 {
        self.free & !(self.rightward | self.leftward)
    }

    fn after(self, queen: u32) -> Self {
        Self {
            free: self.free ^ queen,
            rightward: (self.rightward | queen) << 1,
            leftward: (self.leftward | queen) >> 1,
        }
    }
}

/// Safe queens on the top rows.
#[derive(Clone, Copy, Default)]
pub(super) struct Top {
    pub(super) columns: [u8; MAX_ROWS],
    pub(super) lines: Lines,
}

/// Consecutive tops of `depth` rows, to be completed within the same open squares.
pub(super) struct Piece {
    pub(super) rows: Rows,
    pub(super) depth: usize,
    pub(super) tops: Vec<Top>,
}

/// A row that is being searched.
struct Frame {
    lines: Lines,
    untried: u32,
}

pub(super) struct Pieces {
    puzzle: Rows,
    symmetries: Vec<Symmetry>,
    depth: usize,
    tops_per_piece: usize,
    next_top_column: u32,
    /// The open squares under the present top column.
    rows: Rows,
    stack: Vec<Frame>,
    columns: [u8; MAX_ROWS],
    start: Vec<Square>,
}

impl Pieces {
    /// `depth` is at least 1. Solutions that `symmetries` map to an earlier one may be left out.
    pub(super) fn new(
        rows: Rows,
        symmetries: Vec<Symmetry>,
        depth: usize,
        tops_per_piece: usize,
    ) -> Self {
        Self {
            puzzle: rows,
            symmetries,
            depth,
            tops_per_piece,
            next_top_column: 0,
            rows,
            stack: Vec::new(),
            columns: [0; MAX_ROWS],
            start: Vec::new(),
        }
    }

    /// Leaves out the tops that come before these queens, which are in the first rows that lack one.
    pub(super) fn starting_at(self, start: &[Square]) -> Self {
        Self { start: start.to_vec(), ..self }
    }

    /// The open squares of a row, under the present queens, that do not come before the start.
    fn open_in(&self, row: usize) -> u32 {
        let open = self.rows.open[row];
        for queen in &self.start {
            if queen.row as usize == row {
                return open & u32::MAX << queen.column;
            }
            if queen.row as usize > row
                || u32::from(self.columns[queen.row as usize]) > queen.column
            {
                break;
            }
        }
        open
    }

    fn next_top(&mut self) -> Option<Top> {
        loop {
            let row = self.stack.len().checked_sub(1)?;
            let Frame { lines, untried } = &mut self.stack[row];
            if *untried == 0 {
                self.stack.pop();
                continue;
            }
            let column = untried.trailing_zeros();
            *untried ^= 1 << column;
            self.columns[row] = column as u8;
            let lines = lines.after(1 << column);
            if row + 1 == self.depth {
                return Some(Top { columns: self.columns, lines });
            }
            self.stack.push(Frame { lines, untried: lines.safe() & self.open_in(row + 1) });
        }
    }
}

impl Iterator for Pieces {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        if self.stack.is_empty() {
            let size = self.puzzle.size as u32;
            if self.next_top_column == size {
                return None;
            }
            self.rows = self.puzzle.first_of_class(self.next_top_column, &self.symmetries);
            self.next_top_column += 1;
            let free = u32::MAX >> (u32::BITS - size);
            let lines = Lines { free, ..Lines::default() };
            self.stack.push(Frame { lines, untried: self.open_in(0) });
        }
        let most = self.tops_per_piece;
        let tops = std::iter::from_fn(|| self.next_top()).take(most).collect();
        Some(Piece { rows: self.rows, depth: self.depth, tops })
    }
}
