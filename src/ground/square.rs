//! Squares and the diagonals through them.

use std::fmt;

/// The largest side of a board. Every diagonal's number then fits in a `u32`.
pub const MAX_SIZE: u32 = 2_000_000_000;

/// A square. Rows count from 0 at the top, and columns from 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square {
    /// From 0, at the top.
    pub row: u32,
    /// From 0, at the left.
    pub column: u32,
}

impl Square {
    /// The largest board whose squares have chess names.
    pub const LARGEST_NAMED_BOARD: u32 = 26;

    /// The square in this row and column.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Every square of a board, row by row.
    pub(crate) fn all(size: u32) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(row, column)))
    }

    /// Whether a board of this size has the square.
    pub const fn is_on(self, size: u32) -> bool {
        self.row < size && self.column < size
    }

    /// The chess name, such as `d5`, where the board has the square and at most 26 columns.
    ///
    /// ```
    /// assert_eq!(queens::Square::new(3, 3).chess_name(8).as_deref(), Some("d5"));
    /// ```
    pub fn chess_name(self, size: u32) -> Option<String> {
        if size > Self::LARGEST_NAMED_BOARD || !self.is_on(size) {
            return None;
        }
        Some(format!("{}{}", Self::file_letter(self.column), size - self.row))
    }

    /// The square with this chess name, in either case, if a board of this size has it.
    #[cfg(feature = "page")]
    pub(crate) fn from_chess_name(name: &str, size: u32) -> Option<Self> {
        let (file, rank) = name.split_at_checked(1)?;
        let column =
            ('a'..='z').position(|letter| file.to_ascii_lowercase().starts_with(letter))?;
        let row = size.checked_sub(rank.parse().ok()?)?;
        let square = Self::new(row, column as u32);
        if square.is_on(size) { Some(square) } else { None }
    }

    /// The letter of a column, on a board that has chess names.
    #[doc(hidden)]
    pub fn file_letter(column: u32) -> char {
        char::from(b'a' + column as u8)
    }

    /// The number of the [`Diagonal::Rising`] through this square.
    pub(crate) const fn rising(self) -> u32 {
        self.row + self.column
    }

    /// The number of the [`Diagonal::Falling`] through this square.
    pub(crate) const fn falling(self, size: u32) -> u32 {
        self.row + (size - 1 - self.column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// A whole diagonal. Those of each direction are numbered from 0 to 2N − 2, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Diagonal {
    /// `/`: the squares where row + column is this number.
    Rising(u32),
    /// `\`: the squares where row − column + N − 1 is this number.
    Falling(u32),
}

impl Diagonal {
    /// Whether a board of this size has the diagonal.
    pub const fn is_on(self, size: u32) -> bool {
        let (Self::Rising(number) | Self::Falling(number)) = self;
        (number as u64) + 1 < 2 * size as u64
    }
}

impl fmt::Display for Diagonal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rising(number) => write!(f, "rising diagonal {number}"),
            Self::Falling(number) => write!(f, "falling diagonal {number}"),
        }
    }
}

#[cfg(feature = "page")]
#[test]
fn a_chess_name_must_be_on_the_board() {
    assert_eq!(Square::from_chess_name("d5", 8), Some(Square::new(3, 3)));
    assert_eq!(Square::from_chess_name("d5", 4), None);
}
