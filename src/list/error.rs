//! The puzzles that are too large to list.

use crate::search::MAX_FREE_ROWS;

/// The largest empty board that can be listed. Even its first solution is beyond reach well before
/// this size, so the limit only turns an endless wait into an error.
pub const MAX_EMPTY_SIZE: u32 = 64;

/// Why a puzzle cannot be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// The board is empty and above [`MAX_EMPTY_SIZE`].
    #[error("N = {0} is too large: listing takes an empty board from N = 0 to {MAX_EMPTY_SIZE}")]
    EmptyBoardTooLarge(u32),
    /// Too many rows have no queen yet.
    #[error(
        "listing takes at most {MAX_FREE_ROWS} rows without a queen, and this board has {free_rows}"
    )]
    TooLarge {
        /// How many.
        free_rows: u32,
    },
}
