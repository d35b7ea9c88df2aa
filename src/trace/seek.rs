//! Going to any step without making those before it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::backtrack::Backtrack;
use super::bookmarks::Bookmarks;
use super::rules::MAX_SIZE;
use super::{Cursor, Options, Step};
use crate::{Cancel, Puzzle};

/// Steps and leaps between two looks at the cancel flag.
const MOVES_PER_LOOK: u64 = 64;
/// A journey of fewer moves is made again sooner than remembered.
const LONG_JOURNEY: u64 = 4096;

/// The board has more than [`MAX_SIZE`] rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("N = {0} is too large to trace: the most is {MAX_SIZE}")]
pub struct TooLarge(u32);

/// The cancel flag was raised on the way. Asking again goes on from the same place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled at step {reached}")]
#[non_exhaustive]
pub struct Cancelled {
    /// The trace has at least this many steps.
    pub reached: u64,
}

/// A search, as a sequence of steps that can be entered anywhere.
///
/// It keeps about a thousand bookmarks of where it has been, so only the first visit to a far step
/// takes time in proportion to its number. Threads may share it.
///
/// ```
/// use queens::trace::{Options, Trace};
/// use queens::{Cancel, Puzzle};
///
/// let trace = Trace::new(&Puzzle::new(8)?, Options::default().all(true))?;
/// let first = trace.next_solution(&trace.start(), &Cancel::new())?;
/// assert_eq!(first.number(), 983);
/// let last = trace.seek(u64::MAX, &Cancel::new())?;
/// assert_eq!(last.counts().solutions, 92);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Trace {
    start: Cursor,
    bookmarks: Mutex<Bookmarks>,
}

impl Trace {
    /// The trace of a puzzle. Lines that hold one of its queens are passed over. If those queens
    /// attack each other or stand on forbidden squares, the search is exhausted at once.
    ///
    /// # Errors
    /// If the board has more than [`MAX_SIZE`] rows.
    pub fn new(puzzle: &Puzzle, options: Options) -> Result<Self, TooLarge> {
        check_size(puzzle)?;
        Ok(Self::from_start(Cursor::start(puzzle, options, &[])))
    }

    /// The same search with other random choices.
    #[must_use]
    pub fn with_seed(&self, seed: u64) -> Self {
        let options = self.start.options().seed(seed);
        Self::from_start(Cursor::start(self.start.puzzle(), options, self.start.own_start()))
    }

    pub(super) fn from_start(start: Cursor) -> Self {
        Self { bookmarks: Mutex::new(Bookmarks::new(start.clone())), start }
    }

    /// The search at step 1.
    pub fn start(&self) -> Cursor {
        self.start.clone()
    }

    /// Every step, made as it is asked for.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let mut cursor = self.start();
        let first = cursor.step();
        let next = move || if cursor.advance() { Some(cursor.step()) } else { None };
        std::iter::once(first).chain(std::iter::from_fn(next))
    }

    /// The search at the step with this number, or at its last step if it has fewer.
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn seek(&self, number: u64, cancel: &Cancel) -> Result<Cursor, Cancelled> {
        self.travel(&self.start, Goal::Step(number), cancel)
    }

    /// The search at the first solution after `from`, a cursor of this trace, or else at its end.
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn next_solution(&self, from: &Cursor, cancel: &Cancel) -> Result<Cursor, Cancelled> {
        self.travel(from, Goal::Solution(from.counts().solutions + 1), cancel)
    }

    /// The search when it removes the newest queen of `from`, a cursor of this trace, or else at
    /// its end. If it has no queen on the board, the next one that it places is meant. A local
    /// search goes to its next restart.
    ///
    /// # Errors
    /// If it is cancelled.
    pub fn skip_subtree(&self, from: &Cursor, cancel: &Cancel) -> Result<Cursor, Cancelled> {
        if from.backtracking().is_none() {
            return self.travel(from, Goal::Restart(from.counts().restarts + 1), cancel);
        }
        let mut from = from.clone();
        while placements(&from).next().is_none() && from.advance() {}
        match placements(&from).last() {
            Some(step) => self.travel(&from, Goal::RemovalOf(step), cancel),
            None => Ok(from),
        }
    }

    fn travel(&self, from: &Cursor, goal: Goal, cancel: &Cancel) -> Result<Cursor, Cancelled> {
        let bookmarks = self.bookmarks();
        let near = bookmarks.last_that(|bookmark| goal.is_not_before(bookmark));
        let mut cursor = if near.number() > from.number() { near.clone() } else { from.clone() };
        let mut due = bookmarks.due();
        drop(bookmarks);

        let mut moves = 0;
        while !goal.is_reached(&cursor) && !cursor.is_last() {
            if moves % MOVES_PER_LOOK == 0 && cancel.is_cancelled() {
                if moves > 0 {
                    self.bookmarks().stop_at(&cursor);
                }
                return Err(Cancelled { reached: cursor.number() });
            }
            moves += 1;
            let number = cursor.number();
            let found = cursor.counts().solutions;
            let goes_on = cursor.options().all;
            cursor.advance_or_leap(|subtree, landing| {
                let ends_inside = subtree.solutions > 0 && !goes_on;
                // A cursor that was advanced by hand may be past the bookmark that is due.
                let due_inside = (number + 1..landing).contains(&due);
                !ends_inside && !due_inside && !goal.is_passed(landing, found + subtree.solutions)
            });
            if cursor.number() == due {
                let mut bookmarks = self.bookmarks();
                bookmarks.offer(&cursor);
                due = bookmarks.due();
            }
        }
        if moves >= LONG_JOURNEY {
            self.bookmarks().stop_at(&cursor);
        }
        Ok(cursor)
    }

    fn bookmarks(&self) -> MutexGuard<'_, Bookmarks> {
        self.bookmarks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn check_size(puzzle: &Puzzle) -> Result<(), TooLarge> {
    if puzzle.size() > MAX_SIZE { Err(TooLarge(puzzle.size())) } else { Ok(()) }
}

/// The steps that placed the queens that a backtracking search has on the board.
fn placements(cursor: &Cursor) -> impl Iterator<Item = u64> {
    cursor.backtracking().into_iter().flat_map(Backtrack::standing).map(|queen| queen.step)
}

#[derive(Clone, Copy)]
enum Goal {
    Step(u64),
    /// The solution with this number, from 1.
    Solution(u64),
    /// The removal of the queen that this step placed.
    RemovalOf(u64),
    /// The restart with this number, from 1.
    Restart(u64),
}

impl Goal {
    /// Whether the cursor is at the goal or beyond it.
    fn is_reached(self, cursor: &Cursor) -> bool {
        match self {
            Self::Step(number) => cursor.number() >= number,
            Self::Solution(number) => cursor.counts().solutions >= number,
            Self::RemovalOf(step) => {
                cursor.number() > step && !placements(cursor).any(|placed| placed == step)
            }
            Self::Restart(number) => cursor.counts().restarts >= number,
        }
    }

    /// Whether the goal is sure to be found by going on from the cursor.
    fn is_not_before(self, cursor: &Cursor) -> bool {
        match self {
            Self::Step(number) => cursor.number() <= number,
            _ => !self.is_reached(cursor),
        }
    }

    /// Whether a leap to this step, with this many solutions found by then, would pass the goal.
    fn is_passed(self, landing: u64, solutions: u64) -> bool {
        match self {
            Self::Step(number) => landing > number,
            Self::Solution(number) => solutions >= number,
            Self::RemovalOf(_) | Self::Restart(_) => false,
        }
    }
}
