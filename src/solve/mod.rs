//! One solution of a puzzle, by the fastest route, or the reason why it has none.
//!
//! ```
//! use queens::solve::Solver;
//! use queens::{Puzzle, Square};
//!
//! // Nauck's puzzle of 1850: finish a board with queens on b4 and d5.
//! let puzzle = Puzzle::new(8)?.place([Square::new(4, 1), Square::new(3, 3)])?;
//! let solution = Solver::new().solve(&puzzle)?.expect("it has two solutions");
//! assert!(puzzle.accepts(&solution));
//!
//! // No solution of the 4×4 board has a queen in a corner.
//! let puzzle = Puzzle::new(4)?.place([Square::new(0, 0)])?;
//! assert_eq!(Solver::new().solve(&puzzle)?, None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod closed_form;
mod error;
mod found;
mod open;
mod proof;
mod reason;
mod repair;
mod request;
mod route;
mod shorten;
mod stats;
mod sweep;
mod weighted;

use std::num::NonZeroUsize;
use std::time::Duration;

pub use closed_form::closed_form;
pub use error::SolveError;
use found::Found;
#[cfg(feature = "page")]
pub(crate) use reason::Wording;
pub use reason::{Direction, Lines, Mark, Prices, Reason, Squeeze};
use request::{Request, Wish};
use route::Route;
pub use stats::{Method, Stats};
use web_time::Instant;

use crate::search::{Limits, Meter};
use crate::{Cancel, Puzzle, Solution};

/// A solution, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// One solution.
    Solved(Solution),
    /// The shortest reason found.
    Impossible(Reason),
}

/// Finds one solution. Which one depends on the puzzle and on [`seed`](Self::seed) or
/// [`first`](Self::first), and never on the machine or the number of threads.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Solver {
    wish: Wish,
    limits: Limits,
    time_limit: Option<Duration>,
    memory_limit: Option<u64>,
}

impl Solver {
    /// A solver that takes any solution, on one thread, with no limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for a random solution, in place of [`first`](Self::first). The same seed gives the
    /// same one. Solutions are not equally likely.
    ///
    /// ```
    /// use queens::{Puzzle, solve::Solver};
    ///
    /// let board = Puzzle::new(10_000)?;
    /// assert_eq!(Solver::new().seed(7).solve(&board)?, Solver::new().seed(7).solve(&board)?);
    /// assert_ne!(Solver::new().seed(7).solve(&board)?, Solver::new().seed(8).solve(&board)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seed(self, seed: u64) -> Self {
        Self { wish: Wish::Random(seed), ..self }
    }

    /// Asks for the first solution in lexicographic order, in place of [`seed`](Self::seed).
    ///
    /// ```
    /// use queens::{Puzzle, solve::Solver};
    ///
    /// let first = Solver::new().first().solve(&Puzzle::new(8)?)?.unwrap();
    /// assert_eq!(first.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn first(self) -> Self {
        Self { wish: Wish::First, ..self }
    }

    /// Gives up this long after each call of [`solve`](Self::solve) begins.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Refuses at once a board that would take more bytes than this to hold. Many systems promise
    /// memory that they lack, and then kill the process that uses it.
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: Some(bytes), ..self }
    }

    /// Lets the complete search use this many threads.
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.limits.threads = threads;
        self
    }

    /// Gives up soon after this flag is raised.
    pub fn cancel(mut self, cancel: Cancel) -> Self {
        self.limits.cancel = cancel;
        self
    }

    /// A solution, or `None` if it is proved that there is none.
    ///
    /// # Errors
    /// If the puzzle is left undecided.
    ///
    /// # Panics
    /// If a board from repair or search fails its final check, which would be a bug in queens.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Solution>, SolveError> {
        Ok(match self.find(puzzle, &self.start_meter(), &mut Stats::default())? {
            Answer::Solved(solution) => Some(solution),
            Answer::Impossible(_) => None,
        })
    }

    /// Like [`solve`](Self::solve), with the reason if there is no solution. Making that short
    /// takes a moment longer.
    ///
    /// ```
    /// use queens::solve::{Answer, Solver};
    /// use queens::{Puzzle, Square};
    ///
    /// let puzzle = Puzzle::new(6)?.place([Square::new(0, 0), Square::new(5, 3)])?;
    /// let Answer::Impossible(reason) = Solver::new().decide(&puzzle)? else { unreachable!() };
    /// assert_eq!(
    ///     reason.to_string(),
    ///     "the queen on (row 0, column 0) already leaves no way to finish"
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle is left undecided.
    pub fn decide(&self, puzzle: &Puzzle) -> Result<Answer, SolveError> {
        self.decide_with_stats(puzzle).0
    }

    /// Like [`decide`](Self::decide), with what the solver did, even if it did not finish.
    pub fn decide_with_stats(&self, puzzle: &Puzzle) -> (Result<Answer, SolveError>, Stats) {
        let began = Instant::now();
        let meter = self.start_meter();
        let mut stats = Stats::default();
        let mut answer = self.find(puzzle, &meter, &mut stats);
        if let Ok(Answer::Impossible(reason)) = answer {
            let shorter = shorten::shorten(reason, puzzle, self.request(), &meter);
            answer = Ok(Answer::Impossible(shorter));
        }
        (answer, Stats { nodes: meter.nodes(), time: began.elapsed(), ..stats })
    }

    fn request(&self) -> Request {
        Request { wish: self.wish, memory_limit: self.memory_limit }
    }

    fn start_meter(&self) -> Meter {
        let deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Meter::new(Limits { deadline, ..self.limits.clone() })
    }

    fn find(
        &self,
        puzzle: &Puzzle,
        meter: &Meter,
        stats: &mut Stats,
    ) -> Result<Answer, SolveError> {
        let found = Route { request: self.request(), puzzle, meter, stats }.follow()?;
        Ok(match found {
            Found::Reason(reason) => Answer::Impossible(reason),
            Found::Formula(columns) => Answer::Solved(Solution::trusted(columns)),
            Found::Columns(columns) => {
                const BUG: &str = "the solver's board failed its check, which is a bug in queens";
                let solution = Solution::from_columns(columns).expect(BUG);
                assert!(puzzle.accepts(&solution), "{BUG}");
                Answer::Solved(solution)
            }
        })
    }
}
