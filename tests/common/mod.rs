//! What the tests share. Each test binary uses only a part.
#![allow(dead_code, unused_imports)]

#[cfg(feature = "cli")]
mod binary;
mod known;
mod oracle;
#[cfg(all(unix, feature = "cli"))]
mod terminal;

#[cfg(feature = "cli")]
pub use binary::{Run, command, queens, queens_with_input};
pub use known::{TOTALS, UNIQUE};
pub use oracle::{brute_force, brute_force_unique, is_solution, random_puzzle};
#[cfg(all(unix, feature = "cli"))]
pub use terminal::{Terminal, without_escapes};
