//! What the sentences call squares and lines.

use crate::Square;
use crate::phrases::{Phrase, phrase};
use crate::trace::By;

pub(in crate::trace) fn square_name(square: Square, size: u32) -> String {
    square.chess_name(size).unwrap_or_else(|| format!("({}, {})", square.row, square.column))
}

/// A row goes by its ends, as its number on a chessboard is not the one that code gives it.
pub(in crate::trace) fn line_name(by: By, line: u32, size: u32) -> Phrase {
    let end = |place| by.square(line, place).chess_name(size);
    let name = match (by, end(0), end(size - 1)) {
        (By::Columns, Some(top), _) => top[..1].to_owned(),
        (By::Rows, Some(left), Some(right)) => format!("{left}–{right}"),
        _ => line.to_string(),
    };
    match by {
        By::Columns => phrase!("shared-column-named", name = name),
        By::Rows => phrase!("shared-row-named", name = name),
    }
}

/// Just `column` or `row`.
pub(super) fn line_word(by: By) -> Phrase {
    match by {
        By::Columns => phrase!("shared-column"),
        By::Rows => phrase!("shared-row"),
    }
}
