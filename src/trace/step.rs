//! What a trace is made of.

use crate::Square;

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// The first step. Only the puzzle's own queens are on the board.
    Start,
    /// A square is passed over, because a queen attacks it or the puzzle forbids it.
    Reject,
    /// A queen goes on a safe square.
    Place,
    /// The last queen comes off again.
    Remove,
    /// The board is full.
    Solved,
    /// Nothing is left to try.
    Exhausted,
}

impl Kind {
    /// The name in lower case, such as `reject`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Reject => "reject",
            Self::Place => "place",
            Self::Remove => "remove",
            Self::Solved => "solved",
            Self::Exhausted => "exhausted",
        }
    }
}

/// One step of the search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its place in the trace, from 1.
    pub number: u64,
    /// What it does.
    pub kind: Kind,
    /// The square that it rejects, fills or clears.
    pub square: Option<Square>,
    /// For a rejection, the queens that attack the square, oldest first. There may be none if the
    /// puzzle forbids the square.
    pub attackers: Vec<Square>,
    /// For a removal, the column (or row) that has no square left to try. `None` if the queen
    /// comes off a full board.
    pub spent: Option<u32>,
}

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Squares rejected or filled.
    pub tries: u64,
    /// Queens placed.
    pub placements: u64,
    /// Queens removed.
    pub backtracks: u64,
    /// Solutions found.
    pub solutions: u64,
}

/// A square that the search has tried, as a node of its tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// The square.
    pub square: Square,
    /// How many of the search's queens were on the board when it was tried.
    pub depth: u32,
    /// The step that tried it.
    pub step: u64,
    /// What came of it.
    pub fate: Fate,
    /// The solutions found under it so far.
    pub solutions: u64,
}

/// What came of trying a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It was rejected.
    Rejected,
    /// Its queen is still on the board.
    Standing,
    /// Its queen has been removed.
    Removed {
        /// The size of its subtree: the steps from placement to removal, both included.
        steps: u64,
    },
}
