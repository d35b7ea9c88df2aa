//! A count with a stated error, for boards far too large to count exactly.
//!
//! Each *run* is an independent guess whose average is the true count. The answer is the mean of
//! the runs, and the error comes from how they scatter.

mod approximation;
mod runs;

use std::fmt;
use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

pub use self::approximation::Approximation;
use self::runs::Runs;
use super::Progress;
use crate::ground::Random;
use crate::search::{Guess, Guesser, Halt, Limits, MAX_FREE_ROWS, fresh_seed, in_turn};
use crate::{Cancel, Puzzle};

/// The time limit unless another is set.
const USUAL_TIME: Duration = Duration::from_secs(5);

const BOARDS_PER_RUN: usize = 256;

/// With a seed, the work that is done for each second of the time limit. One fast core does about
/// twice as much, so that the clock seldom has a say.
const WORK_PER_SECOND: f64 = 4e8;

/// Approximates counts. By default it takes five seconds on one thread.
///
/// ```
/// use std::time::Duration;
/// use queens::{Puzzle, count::Approximator};
///
/// let approximator = Approximator::new().seed(1).runs(12.try_into()?).time_limit(Duration::MAX);
/// let about = approximator.approximate(&Puzzle::new(50)?)?;
/// assert!((about.log10 - 44.4).abs() < 0.1 && about.log10_margin < 0.1);
/// println!("{about}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Approximator {
    threads: NonZeroUsize,
    time_limit: Duration,
    seed: Option<u64>,
    runs: Option<NonZeroU64>,
    cancel: Cancel,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// Why there is no approximation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ApproximateError {
    /// Too many rows have no queen yet. Their number is given.
    #[error(
        "an approximate count takes at most {MAX_FREE_ROWS} rows without a queen, and this board \
         has {0}"
    )]
    TooLarge(u32),
    /// No run met a solution, which does not show that there is none.
    #[error("undecided: the sample met no solution")]
    NothingFound,
    /// The runs, whose number is given, are too few or too uneven to say how far off their mean is.
    #[error("undecided: there are too few runs ({0}) to state an honest error")]
    TooFewRuns(u64),
    /// The cancel flag was raised before there was an answer.
    #[error("the count was cancelled")]
    Cancelled,
}

impl Default for Approximator {
    fn default() -> Self {
        Self {
            threads: NonZeroUsize::MIN,
            time_limit: USUAL_TIME,
            seed: None,
            runs: None,
            cancel: Cancel::new(),
            on_progress: None,
        }
    }
}

impl Approximator {
    /// The most rows without a queen, which is also the largest empty board.
    pub const MAX_FREE_ROWS: u32 = MAX_FREE_ROWS;

    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes runs on this many threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Improves the answer for this long. Four times as long halves the error.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Makes the answer repeatable, on any number of threads. The time limit then stands for a fixed
    /// amount of work, which usually ends sooner; if not, the answer [is cut short](Approximation::is_cut_short).
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Stops after this many runs. With an answer's seed and runs, that answer is repeated.
    pub fn runs(self, runs: NonZeroU64) -> Self {
        Self { runs: Some(runs), ..self }
    }

    /// Stops soon after this flag is raised, with the answer so far if there is one.
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Calls this after each run.
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(report)), ..self }
    }

    /// About how many solutions the puzzle has.
    ///
    /// # Errors
    /// If the puzzle is too large, or the runs allow no honest answer.
    pub fn approximate(&self, puzzle: &Puzzle) -> Result<Approximation, ApproximateError> {
        let began = Instant::now();
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let mut runs = Runs::default();
        let halt = self.make_runs(puzzle, seed, began, &mut runs).err();
        if let Some(Halt::TooLarge { free_rows }) = halt {
            return Err(ApproximateError::TooLarge(free_rows));
        }
        let is_cancelled = halt == Some(Halt::Cancelled);
        let Some(log10_margin) = runs.log10_margin() else {
            return Err(if is_cancelled {
                ApproximateError::Cancelled
            } else if runs.count > 0 && !runs.has_met_a_solution() {
                ApproximateError::NothingFound
            } else {
                ApproximateError::TooFewRuns(runs.count)
            });
        };
        let has_a_plan = self.seed.is_some() || self.runs.is_some();
        Ok(Approximation {
            log10: runs.log10_mean(),
            log10_margin,
            is_exact: runs.is_exact,
            runs: runs.count,
            seed,
            is_cut_short: is_cancelled || (halt.is_some() && has_a_plan),
        })
    }

    fn make_runs(
        &self,
        puzzle: &Puzzle,
        seed: u64,
        began: Instant,
        runs: &mut Runs,
    ) -> Result<(), Halt> {
        let deadline = began.checked_add(self.time_limit);
        let limits = Limits { threads: self.threads, cancel: self.cancel.clone(), deadline };
        for guess in guesses(Guesser::new(puzzle, &limits)?, seed, &limits) {
            runs.add(guess?);
            let planned = self.part_of_the_plan(runs);
            // Work that only a seed has fixed goes on until an error can be stated.
            let may_stop = self.runs.is_some() || runs.are_enough();
            if runs.is_exact || (planned >= 1.0 && may_stop) {
                break;
            }
            if let Some(report) = &self.on_progress {
                let elapsed = began.elapsed();
                let done = planned.max(elapsed.div_duration_f64(self.time_limit));
                report(Progress::new(0.0, done, 1.0, elapsed));
            }
        }
        Ok(())
    }

    /// How much of a fixed amount of work is done; 0 if only the clock decides.
    fn part_of_the_plan(&self, runs: &Runs) -> f64 {
        match (self.runs, self.seed) {
            (Some(wanted), _) => runs.count as f64 / wanted.get() as f64,
            (None, Some(_)) => runs.work / (WORK_PER_SECOND * self.time_limit.as_secs_f64()),
            (None, None) => 0.0,
        }
    }
}

/// Endless guesses, in an order that the seed alone decides.
fn guesses(
    guesser: Guesser,
    seed: u64,
    limits: &Limits,
) -> impl Iterator<Item = Result<Guess, Halt>> + use<> {
    let guesser = Arc::new(guesser);
    let seeds = || {
        let mut random = Random::new(seed);
        std::iter::repeat_with(move || random.next())
    };
    let worker = || {
        let guesser = Arc::clone(&guesser);
        let limits = limits.clone();
        move |seed| guesser.guess(BOARDS_PER_RUN, seed, &limits)
    };
    in_turn(limits.threads.get(), seeds, worker)
}

impl fmt::Debug for Approximator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Approximator")
            .field("threads", &self.threads)
            .field("time_limit", &self.time_limit)
            .field("seed", &self.seed)
            .field("runs", &self.runs)
            .finish_non_exhaustive()
    }
}
