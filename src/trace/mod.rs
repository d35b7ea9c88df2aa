//! Backtracking and local search, step by step.
//!
//! The textbook search fills columns from the left and tries rows from the top. It rejects a
//! square that a queen attacks, places a queen on a safe one, and removes a queen that leads
//! nowhere. A [`Trace`] is that search as a numbered sequence of [`Step`]s.
//!
//! The other ways of backtracking, such as [forward checking](Method::ForwardChecking), differ only
//! in which line they fill next and which squares they try. `rules.rs` has both choices.
//!
//! ```
//! use queens::Puzzle;
//! use queens::trace::{Kind, Options, Trace};
//!
//! let trace = Trace::new(&Puzzle::new(4)?, Options::default())?;
//! let kinds: Vec<Kind> = trace.steps().map(|step| step.kind).collect();
//! assert_eq!(kinds[..3], [Kind::Start, Kind::Place, Kind::Reject]);
//! assert_eq!(kinds.len(), 32);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! No step is stored. [`Trace::seek`] reaches a far step by counting whole subtrees with bit
//! masks, and gives a [`Cursor`]: the board, the counters and the search tree at that step.
//!
//! A [local search](Method::is_local) has the same steps and cursors. It starts with a random queen
//! in each column, or [from a board of one's own](Trace::starting_from), and moves them until no
//! two attack each other. [`Runs`] tells how often that works. [`Cost`] puts methods of both kinds
//! side by side.

mod backtrack;
mod bookmarks;
mod choices;
mod compare;
mod cursor;
mod lesson;
mod local;
mod options;
mod record;
mod rules;
mod runs;
mod seek;
mod start;
mod step;
mod words;

pub use compare::{Cost, CostError};
pub use cursor::Cursor;
pub(crate) use cursor::HISTORY;
pub use local::MAX_RESTARTS;
pub use options::{By, MAX_SIDEWAYS, Method, Mismatch, Options};
pub use record::Record;
#[cfg(feature = "page")]
pub(crate) use record::{Pair, pair, pairs};
pub use rules::MAX_SIZE;
pub use runs::{MAX_RUNS_SIZE, Runs, RunsError};
pub use seek::{Cancelled, TooLarge, Trace};
pub use start::StartError;
pub use step::{Counts, Fate, Kind, Node, OpenLine, Step};
