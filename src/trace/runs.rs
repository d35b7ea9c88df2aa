//! How a local search fares over many runs.

use std::sync::Arc;

use super::choices::Choices;
use super::local::Walk;
use super::{Kind, Options};
use crate::ground::Random;
use crate::{Cancel, Puzzle};

/// The largest side of a board for [`Runs`].
pub const MAX_RUNS_SIZE: u32 = 1000;

/// Why there are no runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RunsError {
    /// The board has more than [`MAX_RUNS_SIZE`] rows.
    #[error("N = {0} is too large to compare runs: the most is {MAX_RUNS_SIZE}")]
    TooLarge(u32),
    /// The method is not a [local search](super::Method::is_local).
    #[error("backtracking does the same in every run")]
    NotLocal,
    /// The given queens break a rule, or a line has only forbidden squares.
    #[error("no solution: the puzzle leaves a row or column no square for its queen")]
    NoStart,
}

/// Runs of a local search, and their totals so far. Each starts from one random queen in each
/// line, and ends when it is solved or stuck.
///
/// ```
/// use queens::trace::{Method, Options, Runs};
/// use queens::{Cancel, Puzzle};
///
/// let options = Options::default().method(Method::HillClimbing).sideways(100);
/// let mut runs = Runs::new(&Puzzle::new(8)?, options)?;
/// while runs.count() < 200 && runs.add(&Cancel::new()) {}
/// assert!(runs.solved() > 170);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Runs {
    choices: Arc<Choices>,
    seeds: Random,
    solved: Total,
    stuck: Total,
}

#[derive(Clone, Copy, Debug, Default)]
struct Total {
    runs: u64,
    steps: u64,
}

impl Total {
    fn mean(self) -> Option<f64> {
        if self.runs == 0 {
            return None;
        }
        Some(self.steps as f64 / self.runs as f64)
    }
}

impl Runs {
    /// No runs yet. With the same seed, each method starts from the same boards.
    ///
    /// # Errors
    /// If the method or the puzzle does not allow any.
    pub fn new(puzzle: &Puzzle, options: Options) -> Result<Self, RunsError> {
        if puzzle.size() > MAX_RUNS_SIZE {
            return Err(RunsError::TooLarge(puzzle.size()));
        }
        if !options.method.is_local() {
            return Err(RunsError::NotLocal);
        }
        let choices = Arc::new(Choices::new(puzzle, options));
        if !choices.can_fill_the_board() {
            return Err(RunsError::NoStart);
        }
        let seeds = Random::new(options.seed);
        Ok(Self { choices, seeds, solved: Total::default(), stuck: Total::default() })
    }

    /// Makes one more run. Returns `false`, and counts nothing, if it is cancelled.
    pub fn add(&mut self, cancel: &Cancel) -> bool {
        let mut walk = Walk::start(self.choices.clone(), self.seeds.next());
        while !matches!(walk.kind, Kind::Solved | Kind::Stuck) {
            if cancel.is_cancelled() {
                return false;
            }
            walk.advance();
        }
        let total = if walk.kind == Kind::Solved { &mut self.solved } else { &mut self.stuck };
        total.runs += 1;
        total.steps += walk.counts.tries;
        true
    }

    /// How many runs have been made.
    pub fn count(&self) -> u64 {
        self.solved.runs + self.stuck.runs
    }

    /// How many of them found a solution.
    pub fn solved(&self) -> u64 {
        self.solved.runs
    }

    /// The mean steps of those, if there are any. A step is a move, made or turned down.
    pub fn mean_steps_solved(&self) -> Option<f64> {
        self.solved.mean()
    }

    /// The same for the runs that got stuck.
    pub fn mean_steps_stuck(&self) -> Option<f64> {
        self.stuck.mean()
    }
}
