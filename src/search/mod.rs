//! Exact search of any puzzle, at any size.

mod bits;
mod decide;
mod fold;
mod free;
mod in_order;
mod lanes;
mod limits;
mod position;
mod reduce;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod tree;
mod weigh;

pub(crate) use decide::{find, find_random};
pub(crate) use free::{FreeLines, is_blocked};
pub(crate) use in_order::InOrder;
pub(crate) use limits::{Halt, Limits, MAX_FREE_ROWS};
pub(crate) use tally::{Estimate, count, count_fixed, estimate};
