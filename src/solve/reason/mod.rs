//! Why a puzzle has no solution.

mod kinds;
mod lines;
mod marks;
mod words;

pub use kinds::{Prices, Reason};
pub use lines::{Direction, Lines, Squeeze};
pub use marks::Mark;
#[cfg(feature = "page")]
pub(crate) use words::Wording;
