//! Pictures: a [`sheet()`] of puzzles or solutions, one step of a trace as a slide, or a run of steps
//! as a GIF. Counts make a [`heat_map`], and comparisons a plot of their [`growth()`].
//!
//! A [slide](Style::slide) shows the board, the search tree or a plot of the conflicts, and the
//! [sentence](crate::trace::Cursor::sentence) that says what the step does.
//!
//! ```
//! use queens::picture::{Format, Style};
//! use queens::trace::{Options, Trace};
//! use queens::{Cancel, Puzzle};
//!
//! let trace = Trace::new(&Puzzle::new(4)?, Options::default())?;
//! let cursor = trace.seek(3, &Cancel::new())?;
//! assert!(Style::default().slide(&cursor, Some(32), Format::Svg)?.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "animation")]
mod animation;
mod board;
mod chart;
#[cfg(feature = "animation")]
mod font;
mod format;
mod growth;
mod heat;
mod legend;
mod piece;
mod plot;
#[cfg(feature = "animation")]
mod raster;
mod scene;
mod sheet;
mod slide;
mod style;
mod svg;
mod tikz;
mod tree;

#[cfg(feature = "animation")]
pub use animation::Animation;
pub use format::Format;
pub use growth::growth;
pub use heat::{check_heat_map, heat_map};
pub use sheet::{Figure, sheet};
pub use style::{Style, Theme};

const FONT: &[u8] = include_bytes!("font/noto-sans-subset.otf");

/// The largest side of a board on a slide: one letter for each column.
pub const MAX_SIZE: u32 = crate::Square::LARGEST_NAMED_BOARD;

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
