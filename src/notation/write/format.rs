//! The formats, and how large a board each takes.

use crate::{MAX_SIZE, Square};

/// A way to write solutions. The examples show one solution of N = 4.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// ` * Q * *` and three more rows, then a line of dashes.
    Classic,
    /// `1 3 0 2`: for each row from the top, its queen's column.
    Columns,
    /// `[[1,3,0,2]]`: one array of all the solutions.
    Json,
    /// `[1,3,0,2]`: one array a line.
    Jsonl,
    /// `1,3,0,2`: one record a solution, with no header.
    Csv,
    /// `[[".Q..","...Q","Q...","..Q."]]`: the answer to LeetCode's problem 51.
    Leetcode,
    /// `1Q2/3Q/Q3/2Q1 w - - 0 1`: Forsyth–Edwards Notation.
    Fen,
    /// `a2 b4 c1 d3`: chess squares.
    Squares,
    /// One picture, with the boards side by side.
    Svg,
}

impl Format {
    /// The largest board that the format takes.
    ///
    /// ```
    /// assert_eq!(queens::notation::write::Format::Squares.max_size(), 26);
    /// ```
    pub const fn max_size(self) -> u32 {
        match self {
            Self::Squares => Square::LARGEST_NAMED_BOARD,
            // The grids grow with N², and reach 200 MB here.
            Self::Classic | Self::Leetcode | Self::Svg => 10_000,
            Self::Columns | Self::Json | Self::Jsonl | Self::Csv | Self::Fen => MAX_SIZE,
        }
    }
}

/// A board is too large for a [`Format`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format takes boards up to N = {}, and this one has N = {size}", .format.max_size())]
#[non_exhaustive]
pub struct TooLarge {
    /// The format asked for.
    pub format: Format,
    /// The side of the board.
    pub size: u32,
}
