//! From a puzzle of any size to the position of its free rows and columns.

use std::collections::HashMap;

use super::free::FreeLines;
use super::limits::{Halt, Limits, MAX_FREE_ROWS};
use super::matching::has_matching;
use super::position::{Cell, Position};
use crate::{Diagonal, Puzzle, Square};

/// The open squares of a board, before any forced queen is placed.
pub(super) struct Cells {
    pub(super) cells: Vec<Cell>,
    /// How many free rows and columns there are. Each needs a queen.
    pub(super) needed: usize,
    /// How many lines there are, with the diagonals.
    pub(super) lines: usize,
}

impl Cells {
    /// `None` if it plainly has no solution.
    pub(super) fn into_position(self) -> Option<Position> {
        Position::new(self.cells, self.needed, self.lines)
    }
}

/// `None` if the puzzle plainly has no solution.
pub(super) fn reduce(puzzle: &Puzzle, limits: &Limits) -> Result<Option<Position>, Halt> {
    let Some(cells) = reduce_to_cells(puzzle, limits)? else { return Ok(None) };
    let Some(position) = cells.into_position() else { return Ok(None) };
    if !has_matching(&position, limits)? {
        return Ok(None);
    }
    Ok(Some(position))
}

/// `None` if the placed queens break a rule.
pub(super) fn reduce_to_cells(puzzle: &Puzzle, limits: &Limits) -> Result<Option<Cells>, Halt> {
    let missing = puzzle.size().saturating_sub(puzzle.placed().len() as u32);
    // An enormous board is refused before its lines take a gigabyte.
    if missing > MAX_FREE_ROWS && !puzzle.breaks_a_rule() {
        return Err(Halt::TooLarge { free_rows: missing });
    }
    let Some(free) = FreeLines::of(puzzle) else { return Ok(None) };
    let rows: Vec<_> = free.rows.iter().collect();
    let columns: Vec<_> = free.columns.iter().collect();
    let mut blocked = puzzle.blocked().iter().peekable();
    let is_open = |square| {
        while blocked.next_if(|&&other| other < square).is_some() {}
        free.has_diagonals(square) && blocked.peek() != Some(&&square)
    };
    cells_between(puzzle.size(), &rows, &columns, is_open, limits).map(Some)
}

/// The open squares where these rows cross as many columns. `is_open` is asked in reading order.
pub(super) fn cells_between(
    size: u32,
    rows: &[u32],
    columns: &[u32],
    mut is_open: impl FnMut(Square) -> bool,
    limits: &Limits,
) -> Result<Cells, Halt> {
    let missing = rows.len() as u32;
    let needed = 2 * missing;
    let mut numbers = HashMap::new();
    let mut number = |diagonal| {
        let next = needed + numbers.len() as u32;
        *numbers.entry(diagonal).or_insert(next)
    };
    let mut cells = Vec::new();
    for (row_line, &row) in (0..).zip(rows) {
        if row_line % 64 == 63 {
            limits.check()?;
        }
        for (column_line, &column) in (missing..).zip(columns) {
            let square = Square::new(row, column);
            if is_open(square) {
                let rising = number(Diagonal::Rising(square.rising()));
                let falling = number(Diagonal::Falling(square.falling(size)));
                cells.push(Cell { square, lines: [row_line, column_line, rising, falling] });
            }
        }
    }
    let needed = needed as usize;
    Ok(Cells { cells, needed, lines: needed + numbers.len() })
}
