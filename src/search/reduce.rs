//! From a puzzle of any size to the position of its free rows and columns.

use std::collections::HashMap;

use super::free::FreeLines;
use super::limits::{Halt, MAX_FREE_ROWS};
use super::matching::has_matching;
use super::position::{Cell, Position};
use crate::{Diagonal, Puzzle, Square};

/// `None` if the puzzle plainly has no solution.
pub(super) fn reduce(puzzle: &Puzzle) -> Result<Option<Position>, Halt> {
    let Some((cells, needed, lines)) = reduce_to_cells(puzzle)? else { return Ok(None) };
    Ok(Position::new(cells, needed, lines).filter(has_matching))
}

/// The open squares, the number of free rows and columns, and the number of lines in all.
/// `None` if the placed queens break a rule.
pub(super) fn reduce_to_cells(puzzle: &Puzzle) -> Result<Option<(Vec<Cell>, usize, usize)>, Halt> {
    let size = puzzle.size();
    let missing = size.saturating_sub(puzzle.placed().len() as u32);
    // An enormous board is refused before its lines take a gigabyte.
    if missing > MAX_FREE_ROWS && puzzle.attack().is_none() && puzzle.misplaced().is_none() {
        return Err(Halt::TooLarge { free_rows: missing });
    }
    let Some(free) = FreeLines::of(puzzle) else { return Ok(None) };
    let columns: Vec<_> = free.columns.iter().collect();

    let needed = 2 * missing;
    let mut numbers = HashMap::new();
    let mut number = |diagonal| {
        let next = needed + numbers.len() as u32;
        *numbers.entry(diagonal).or_insert(next)
    };
    let mut blocked = puzzle.blocked().iter().peekable();
    let mut cells = Vec::new();
    for (row_line, row) in (0..).zip(free.rows.iter()) {
        for (column_line, &column) in (missing..).zip(&columns) {
            let square = Square::new(row, column);
            while blocked.next_if(|&&other| other < square).is_some() {}
            if free.has_diagonals(square) && blocked.peek() != Some(&&square) {
                let rising = number(Diagonal::Rising(square.rising()));
                let falling = number(Diagonal::Falling(square.falling(size)));
                cells.push(Cell { square, lines: [row_line, column_line, rising, falling] });
            }
        }
    }
    Ok(Some((cells, needed as usize, needed as usize + numbers.len())))
}
