//! A queen or a flag that is not undone, or too much that is.
//!
//! Each turn of a backtracking loop must find the queens and the flags as the first turn did.

mod flags;
mod queens;
mod turn;

pub(super) use flags::of_flags;
pub(super) use queens::of_queens;
