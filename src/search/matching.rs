//! Hall's condition: leaving the diagonals aside, can every row have a column of its own?

use super::limits::{Halt, Limits};
use super::position::{Cell, Position};

pub(super) fn has_matching(position: &Position, limits: &Limits) -> Result<bool, Halt> {
    let rows: Vec<_> = position.cells.chunk_by(|a, b| a.lines[0] == b.lines[0]).collect();
    let mut owners = vec![None; position.needed];
    let mut seen = vec![false; position.needed];
    for row in 0..rows.len() {
        if position.is_large() {
            limits.check()?;
        }
        seen.fill(false);
        if !find_column(row, &rows, &mut owners, &mut seen) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Gives the row a spare column, or else one whose owner can move (Kuhn's algorithm).
fn find_column(
    row: usize,
    rows: &[&[Cell]],
    owners: &mut [Option<usize>],
    seen: &mut [bool],
) -> bool {
    let columns = rows[row].iter().map(|cell| cell.lines()[1]);
    if let Some(spare) = columns.clone().find(|&column| owners[column].is_none()) {
        owners[spare] = Some(row);
        return true;
    }
    for column in columns {
        if seen[column] {
            continue;
        }
        seen[column] = true;
        if let Some(owner) = owners[column]
            && find_column(owner, rows, owners, seen)
        {
            owners[column] = Some(row);
            return true;
        }
    }
    false
}
