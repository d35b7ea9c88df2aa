//! How an answer was reached.

use std::time::Duration;

/// What a [`Solver`](super::Solver) did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The method that gave the answer, or that was at work when the solver stopped.
    pub method: Method,
    /// How many positions the complete search looked at. Where there is a solution, more threads look at more.
    pub nodes: u64,
    /// How many times local repair put down a queen.
    pub moves: u64,
    /// How many times the solver gave up its board and began again.
    pub restarts: u64,
    /// The whole time, with that spent on shortening the reason.
    pub time: Duration,
}

/// A way to find a solution, or to prove that there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// The formula for an empty board.
    #[default]
    #[strum(to_string = "closed form")]
    ClosedForm,
    /// A look at the placed queens.
    Rules,
    /// Random queens, then swaps.
    #[strum(to_string = "local repair")]
    Repair,
    /// Local repair that learns which lines are scarce.
    #[strum(to_string = "weighted repair")]
    WeightedRepair,
    /// Matching the lines of one direction with those of another.
    Matching,
    /// Counting the diagonals, and their second moment.
    Counting,
    /// Fitting fractions of queens.
    Fractions,
    /// Placing many queens at a time where fractions of queens are thickest.
    Dive,
    /// The complete search.
    #[strum(to_string = "complete search")]
    Search,
}
