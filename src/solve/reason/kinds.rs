//! The kinds of reason, and the evidence that each holds.

use super::lines::{Direction, Squeeze};
use crate::{Attack, Puzzle, Square};

/// Why a puzzle has no solution. `Display` says it in English, counting from 0.
///
/// A square is *open* if it is not forbidden, and no placed queen stands on it or attacks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Two placed queens attack each other.
    Attack(Attack),
    /// A placed queen stands on a forbidden square.
    Misplaced(Square),
    /// A row or column has neither a queen nor an open square.
    #[non_exhaustive]
    NoOpenSquare {
        /// Row or column.
        direction: Direction,
        /// Which one, from 0.
        number: u32,
    },
    /// Some rows or columns share too few other lines.
    #[non_exhaustive]
    TooFewLines {
        /// Earlier steps, in order. In each, the rows or columns have just as much room as they
        /// need. They use it up, so the other squares of that room are no longer open.
        after: Vec<Squeeze>,
        /// Rows or columns with less room than they need.
        squeeze: Squeeze,
    },
    /// These placed queens leave no solution even without the others. Take any one of them away
    /// too, and there is one.
    Queens(Vec<Square>),
    /// The second-moment law. Give each missing queen the squared distances of its two diagonals
    /// from the middle ones. The free rows and columns fix the sum, and the diagonals miss it.
    #[non_exhaustive]
    Moment {
        /// Whether the diagonals with an open square lie too far from the middle, or too near.
        too_far: bool,
        /// What the sum must be.
        needed: u128,
        /// A bound that those diagonals cannot bring it beyond.
        nearest: u128,
    },
    /// Even fractions of queens do not fit, as these prices prove.
    Prices(Prices),
    /// The complete search found no solution.
    #[non_exhaustive]
    Search {
        /// How many positions it looked at.
        nodes: u64,
    },
}

/// A price for each line. That of a diagonal is never negative, and that of a row or column with a
/// placed queen is 0.
///
/// The four lines through any open square cost at least 0 together, and so would all the lines of
/// the missing queens. Unused diagonals only add to that. Yet all the prices sum to less than 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prices(pub(in crate::solve) [Vec<i64>; 4]);

impl Prices {
    /// The prices of the lines in one direction, by their numbers.
    pub fn of(&self, direction: Direction) -> &[i64] {
        &self.0[direction as usize]
    }
}

impl Reason {
    /// The rule that the placed queens already break, if any.
    pub fn broken_rule(puzzle: &Puzzle) -> Option<Self> {
        puzzle.attack().map(Self::Attack).or(puzzle.misplaced().map(Self::Misplaced))
    }

    /// A name for the kind of reason: `attack`, `misplaced`, `no-open-square`, `too-few-lines`,
    /// `queens`, `moment`, `prices` or `search`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Attack(_) => "attack",
            Self::Misplaced(_) => "misplaced",
            Self::NoOpenSquare { .. } => "no-open-square",
            Self::TooFewLines { .. } => "too-few-lines",
            Self::Queens(_) => "queens",
            Self::Moment { .. } => "moment",
            Self::Prices(_) => "prices",
            Self::Search { .. } => "search",
        }
    }

    /// How many queens, rows or columns a reader must look at, if looking is enough.
    pub(in crate::solve) fn length(&self) -> usize {
        match self {
            Self::Attack(_) | Self::Misplaced(_) | Self::NoOpenSquare { .. } => 1,
            Self::Queens(queens) => queens.len(),
            Self::TooFewLines { after, squeeze } => {
                after.iter().chain([squeeze]).map(|step| step.lines.numbers.len()).sum()
            }
            Self::Moment { .. } | Self::Prices(_) | Self::Search { .. } => usize::MAX,
        }
    }
}
