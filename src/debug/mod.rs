//! Follows somebody's own solver on the board, and finds its first wrong step.
//!
//! | Part | Job |
//! | --- | --- |
//! | `recorders/`, `record/` | Run a Python or Java program unchanged, and write down its lines, calls and variables |
//! | `board/`, `placing`, `trials` | Find the position among those variables, the way it is filled, and the squares that are looked at |
//! | `judge/` | Find the first step that matters, from positions alone |
//! | `undo/`, `off_board/`, `slips`, `ending`, `lines/` | Add what only a record shows: undoing, queens off the board, crashes, endless loops and lines of the source |
//!
//! A program in any language can print its board after each change, and [`printed`] judges that:
//!
//! ```
//! let report = queens::debug::printed(b"[0]\n[0, 1]\n[0, 1, 3]\n", Some(4), None)?;
//! assert_eq!(report.finding.unwrap().name, "attacked");
//! # Ok::<(), queens::debug::Error>(())
//! ```

// Without the runner there are no records, and only printed boards are judged.
#![cfg_attr(not(feature = "programs"), allow(dead_code))]

mod board;
#[cfg(feature = "programs")]
mod debugger;
mod ending;
mod examine;
mod finding;
mod follow;
mod judge;
mod lines;
mod loops;
mod off_board;
#[cfg(feature = "programs")]
mod outcome;
mod placing;
mod printed;
mod record;
#[cfg(feature = "programs")]
mod recording;
#[cfg(feature = "page")]
pub(crate) mod replay;
mod report;
mod search;
mod slips;
mod source;
mod steps;
#[cfg(feature = "programs")]
mod tested;
mod trials;
mod undo;
mod value;
mod words;

#[cfg(feature = "programs")]
pub use debugger::Debugger;
pub use finding::Finding;
pub use printed::printed;
#[cfg(feature = "programs")]
#[doc(hidden)]
pub use recording::{Budget, PYTHON_RECORDER, Recording};
pub use report::{Error, Report, Verdict};
pub use search::MAX_SIZE;
