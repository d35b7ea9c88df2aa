//! What the commands read: the `PUZZLE` argument, its options, and files.

mod naming;
mod notation;
mod puzzle;
mod rules;
mod search;
mod sizes;

pub use naming::Names;
pub use notation::{NotationArgs, name, note_skipped, open, remedy, unreadable};
pub use puzzle::PuzzleArgs;
pub use rules::RuleArgs;
pub use search::{ChanceArgs, Methods, SearchArgs};
