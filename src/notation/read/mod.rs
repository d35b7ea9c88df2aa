//! Boards and puzzles from text.

mod error;
mod size;

pub use size::{SizeError, size};
