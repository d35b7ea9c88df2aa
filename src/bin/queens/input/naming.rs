//! Squares in words.

use queens::Square;

/// How to name the squares of one board: as in chess up to N = 26, unless the user numbers them.
#[derive(Clone, Copy)]
pub struct Names {
    pub size: u32,
    pub base: Option<u32>,
}

impl Names {
    /// `d5`, `(row 3, column 3)` or both.
    pub fn square(self, square: Square) -> String {
        let base = self.base.unwrap_or(0);
        let numbers = format!("(row {}, column {})", square.row + base, square.column + base);
        match (square.chess_name(self.size), self.base) {
            (Some(name), None) => name,
            (Some(name), Some(_)) => format!("{name} {numbers}"),
            (None, _) => numbers,
        }
    }

    /// The end of a message, where neither a chess name nor the user says how rows are counted.
    pub fn origin(self) -> &'static str {
        let has_chess_names = self.size <= Square::LARGEST_NAMED_BOARD;
        if !has_chess_names && self.base.is_none() { ", counting from 0" } else { "" }
    }
}
