//! Why there is no picture.

use super::board::MAX_SIZE;
use super::format::Format;

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The board is empty, or has more than [`MAX_SIZE`] rows.
    #[error("N = {0} cannot be drawn: a picture takes N from 1 to {MAX_SIZE}")]
    Size(u32),
    /// The boards do not fit on one sheet.
    #[error("{}", match most {
        0 => format!("N = {size} is too large to draw as {format}"),
        _ => format!("one {format} picture holds at most {most} boards of N = {size}"),
    })]
    #[non_exhaustive]
    TooMany {
        /// The format asked for.
        format: Format,
        /// The side of the largest board.
        size: u32,
        /// How many such boards fit, which may be none.
        most: u64,
    },
    /// Plain LaTeX lacks the letters of this language.
    #[error("TikZ takes only English words: use SVG or PNG for another language")]
    Language,
    /// The picture could not be written.
    #[error("cannot write the picture: {0}")]
    Write(#[from] std::io::Error),
}
