//! Counts that outlast a sitting or a machine: checkpoint files, shards, and their merging.
//!
//! ```
//! use queens::checkpoint::{Checkpoint, Shard, merge};
//! use queens::{Cancel, Puzzle, count::Counter};
//!
//! # let folder = tempfile::tempdir()?;
//! # let folder = folder.path();
//! let board = Puzzle::new(12)?;
//! let cancel = Cancel::new();
//! let files = [folder.join("0.txt"), folder.join("1.txt")];
//! for (index, file) in (0..).zip(&files) {
//!     // Any machine may do this, and do it again after an interruption.
//!     Checkpoint::open(file, &board, Shard::new(index, 2)?, &cancel)?.count(&Counter::new())?;
//! }
//! assert_eq!(merge(&files, &cancel)?.total, Some(14_200));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/checkpoint-format.md` defines the files.

mod archive;
mod coverage;
mod cross_check;
mod deal;
mod error;
mod header;
mod journal;
mod line;
mod lock;
mod merge;
mod notes;
mod overlap;
mod reader;
mod resume;
mod shard;
mod sync;
mod tally;
#[cfg(test)]
mod tests;
mod watched;

pub(crate) use archive::{Archive, Entry, Source};
pub use cross_check::CrossCheck;
pub use error::{CheckpointError, Place};
#[doc(hidden)]
pub use lock::Locked;
pub use merge::{Merged, merge};
pub use notes::{Damage, Effort};
pub use resume::Checkpoint;
pub use shard::{Shard, ShardError};
