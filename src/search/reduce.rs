//! From a puzzle of any size to the position of its free rows and columns.

use std::collections::HashMap;

use super::free::FreeLines;
use super::limits::{Halt, MAX_FREE_ROWS};
use super::matching::has_matching;
use super::position::{Cell, Position};
use crate::{Diagonal, Puzzle, Square};

/// `None` if the puzzle plainly has no solution.
pub(super) fn reduce(puzzle: &Puzzle) -> Result<Option<Position>, Halt> {
    let Some(free) = FreeLines::of(puzzle) else { return Ok(None) };
    let (cells, needed, lines) = reduce_to_cells(puzzle, &free)?;
    Ok(Position::new(cells, needed, lines).filter(has_matching))
}

/// The open squares, the number of free rows and columns, and the number of lines in all.
pub(super) fn reduce_to_cells(
    puzzle: &Puzzle,
    free: &FreeLines,
) -> Result<(Vec<Cell>, usize, usize), Halt> {
    let size = puzzle.size();
    let missing = size - puzzle.placed().len() as u32;
    if missing > MAX_FREE_ROWS {
        return Err(Halt::TooLarge { free_rows: missing });
    }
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
    Ok((cells, needed as usize, needed as usize + numbers.len()))
}
