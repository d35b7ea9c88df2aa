//! What a check finds, as data.

use super::task::Asked;
use super::{Cause, Diagnosis, Fault, Pattern};
use crate::notation::read::{Form, ReadError, Reading};
use crate::{Board, Puzzle, Solution};

/// The verdict on a text, from the best to the worst.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    serde::Serialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(into = "&str")]
pub enum Grade {
    /// Nothing is wrong.
    #[default]
    Right,
    /// No fault was found, but the time did not suffice to count the solutions.
    Undecided,
    /// A board or a total is wrong, or a solution that was asked for is missing.
    Wrong,
    /// The text cannot be read, or can be read in two ways.
    Unreadable,
}

impl Grade {
    /// The name in lower case, such as `right`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// All that a [`Checker`](super::Checker) found in one text. It displays as lines of English, of
/// which the last is the [`verdict`](Self::verdict).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The verdict.
    pub grade: Grade,
    /// Why the text is unreadable, or where a wrong one stops in the middle of a board.
    pub error: Option<ReadError>,
    /// How the text was read.
    pub reading: Reading,
    /// How many boards it has: the sum of the next four.
    pub boards: u64,
    /// How many different solutions.
    pub solutions: u64,
    /// How many boards break a rule.
    pub wrong: u64,
    /// How many break none, but lack queens.
    pub unfinished: u64,
    /// How many repeat an earlier solution.
    pub repeated: u64,
    /// The first few boards that are wrong, unfinished or repeated.
    pub findings: Vec<Finding>,
    /// The first boards, as many as [`keep`](super::Checker::keep) asks for.
    pub kept: Vec<Board>,
    /// One for each puzzle that the boards belong to.
    pub lists: Vec<List>,
    /// The totals that the text states.
    #[doc(hidden)]
    pub claims: Vec<Claim>,
    /// The program's mistake, if the text is wrong and just one classic mistake fits it.
    pub diagnosis: Option<Diagnosis>,
    /// The mistakes that fit, if the boards cannot tell them apart.
    pub suspects: Vec<Cause>,
    /// What the faulty boards have in common, if there is no diagnosis.
    pub pattern: Option<Pattern>,
    pub(super) asked: Asked,
    /// One board or a count was due, and the text has none.
    pub(super) lacks_answer: bool,
}

impl Report {
    pub(super) fn blank(asked: Asked) -> Self {
        Self { asked, ..Self::default() }
    }

    pub(super) fn unreadable(self, error: ReadError) -> Self {
        Self { grade: Grade::Unreadable, error: Some(error), ..self }
    }

    /// How many boards are wrong, unfinished or repeated.
    pub fn faulty(&self) -> u64 {
        self.boards - self.solutions
    }

    /// Whether the text says that the program found more boards than it shows. What is missing
    /// then says nothing of the search.
    pub(crate) fn shows_only_some(&self) -> bool {
        let claims_more = |list: &List| {
            let mut claims = self.claims.iter().filter(|claim| claim.size == list.puzzle.size());
            claims.any(|claim| claim.claimed > list.found.into())
        };
        self.reading.leaves_some_out() || self.lists.iter().any(claims_more)
    }

    /// How many solutions the text lacks, if they were counted.
    pub fn missing(&self) -> Option<u128> {
        if self.lists.is_empty() {
            return None;
        }
        let lacked = self.lists.iter().map(|list| Some(list.total? - u128::from(list.found)));
        lacked.sum()
    }
}

/// A board that is wrong, unfinished or repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Its place among the boards, from 1.
    pub number: u64,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// Its side.
    pub size: u32,
    /// The board, up to N = 500.
    pub board: Option<Board>,
    /// The number of its first row and column, if the text numbers them.
    pub base: Option<u32>,
    /// How the text writes it.
    #[doc(hidden)]
    pub form: Form,
    /// Which of the report's [`lists`](Report::lists) has its puzzle.
    pub list: usize,
    /// What is the matter with it.
    pub problem: Problem,
}

/// What is the matter with a board of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// It is no solution.
    Fault(Fault),
    /// It is the same solution as the board with this number.
    Repeat(u64),
}

/// Whether a text has all the solutions of one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct List {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// How many different solutions the text has.
    pub found: u64,
    /// How many the puzzle has, if they were counted.
    pub total: Option<u128>,
    /// `None` if that is undecided, or if the text is one board and all were not asked for.
    pub is_complete: Option<bool>,
    /// The first few solutions that the text lacks, up to N = 64.
    pub missing: Vec<Solution>,
}

/// A text's own word on how many solutions there are. "No solution" claims 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Claim {
    /// Where it is said, from 1.
    pub line: u64,
    /// The side of the board.
    pub size: u32,
    /// The number that the text gives.
    pub claimed: u128,
    /// The true number, if it was counted.
    pub actual: Option<u128>,
    /// `None` if that is undecided.
    pub is_right: Option<bool>,
}
