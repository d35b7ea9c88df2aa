//! What is wrong with a board, with a list of boards, and with the program that printed it.
//!
//! A [`Checker`] judges a whole text:
//!
//! ```
//! use queens::check::{Cause, Checker, Grade};
//!
//! let report = Checker::new().all(true).check("0 4 7 5 2 6 1 3".as_bytes());
//! assert_eq!(report.grade, Grade::Wrong);
//! assert_eq!(report.lists[0].total, Some(92));
//! assert_eq!(report.diagnosis.unwrap().cause, Cause::StopsAtFirst);
//! ```
//!
//! [`fault`] judges one board:
//!
//! ```
//! use queens::check::{self, Fault};
//! use queens::{Board, Puzzle, Square};
//!
//! let puzzle = Puzzle::new(4)?.block([Square::new(0, 1)])?;
//! let board = Board::new(4, [Square::new(0, 1)])?;
//! assert_eq!(check::fault(&board, &puzzle), Some(Fault::Forbidden(Square::new(0, 1))));
//! # Ok::<(), queens::PuzzleError>(())
//! ```

mod checker;
pub(crate) mod coverage;
pub(crate) mod diagnosis;
mod each_board;
mod grading;
mod input;
mod report;
mod seen;
mod tally;
mod task;
mod totals;
mod wording;

pub use checker::Checker;
pub use diagnosis::{Cause, Diagnosis, Example, Pattern};
pub use report::{Claim, Finding, Grade, List, Problem, Report};
use seen::Seen;
pub use task::Expect;
pub use wording::Wording;

use crate::{Attack, Board, Puzzle, Square, Verdict};

/// Why a board does not solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The puzzle has another size.
    Size,
    /// A text gives a queen this row or column, which the board does not have.
    OffBoard(i32),
    /// Two queens attack each other.
    Attack(Attack),
    /// A queen stands on this blocked square, or on an excluded diagonal.
    Forbidden(Square),
    /// The puzzle places a queen on this square, and the board has none there.
    Dropped(Square),
    /// It breaks no rule, but has fewer than N queens.
    Unfinished {
        /// How many queens it lacks.
        missing: u32,
    },
}

/// The first of the board's faults, in the order of [`Fault`]'s variants, or `None` for a
/// solution. On an empty board this takes linear time.
pub fn fault(board: &Board, puzzle: &Puzzle) -> Option<Fault> {
    if board.size() != puzzle.size() {
        return Some(Fault::Size);
    }
    let unfinished = match board.verdict() {
        Verdict::Wrong(attack) => return Some(Fault::Attack(attack)),
        Verdict::Partial { missing } => Some(Fault::Unfinished { missing }),
        Verdict::Solved => None,
    };
    if puzzle.is_empty_board() {
        return unfinished;
    }
    let forbidden = board.queens().iter().copied().find(|&queen| puzzle.forbids(queen));
    let dropped = || puzzle.placed().iter().copied().find(|&queen| !board.has_queen(queen));
    forbidden.map(Fault::Forbidden).or_else(|| dropped().map(Fault::Dropped)).or(unfinished)
}
