//! Runs other people's solvers at each size, and marks them.
//!
//! ```no_run
//! use queens::check::Expect;
//! use queens::programs::{Tester, Verdict};
//!
//! let report = Tester::new().expect(Expect::All).test("mine.py".as_ref())?;
//! if report.verdict() != Verdict::Right {
//!     println!("{report}");
//! }
//! # Ok::<(), queens::programs::Interrupted>(())
//! ```
//!
//! A program is not trusted. See [`can_confine`] for what this system enforces.

// The trip: `build` makes a command of a file or folder, `run` runs it at each size, `answering` and
// `prompts` cope with its questions, `guess` works out what it meant to print, `trial` judges each
// run, and `report` sums them up.
pub(crate) mod answering;
pub(crate) mod build;
mod class;
mod guess;
mod prompts;
mod replacing;
mod report;
pub(crate) mod run;
mod sheets;
mod tester;
mod trial;
mod words;

pub use build::NotBuilt;
pub use build::language::is_source;
pub use build::submission::is_clutter;
pub use class::Class;
pub use replacing::{is_report, is_sheet, would_replace_work};
pub use report::Report;
pub use run::{Ending, Run, can_confine};
pub use sheets::{gradescope, junit};
pub use tester::{Interrupted, Tester};
pub use trial::{Trial, Verdict};
pub use words::{Block, printable};
