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
mod error;
mod font;
mod format;
#[cfg(feature = "animation")]
mod glyphs;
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
pub use board::MAX_SIZE;
pub use error::PictureError;
pub use format::Format;
pub use growth::growth;
pub use heat::{check_heat_map, heat_map};
pub use sheet::{Figure, sheet};
pub use style::{Style, Theme};
