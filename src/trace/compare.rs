//! What a method costs on a puzzle, in figures that go in one table for all methods.

use std::num::NonZeroU64;
use std::time::Duration;

use web_time::Instant;

use super::rules::MAX_SIZE;
use super::runs::MAX_RUNS_SIZE;
use super::{Counts, Options, Runs, RunsError, TooLarge, Trace};
use crate::{Cancel, Puzzle};

/// How one method fared on one puzzle.
///
/// Backtracking makes one run, since all its runs are the same. Its steps are those of its
/// [`Trace`]. A step of a local search is a move, made or turned down.
///
/// ```
/// use std::num::NonZeroU64;
/// use queens::trace::{Cost, Options};
/// use queens::{Cancel, Puzzle};
///
/// let board = Puzzle::new(8)?;
/// let cost = Cost::of(&board, Options::default(), NonZeroU64::MIN, &Cancel::new(), |_| ())?;
/// assert_eq!(cost.mean_steps_solved, Some(983.0));
/// assert_eq!(cost.work.map(|work| work.placements), Some(113));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cost {
    /// The side of the board.
    pub size: u32,
    /// Which search it was.
    pub options: Options,
    /// Whether all the runs were made before the cancel flag was raised. The figures below are
    /// only of the runs that came to their end.
    pub is_finished: bool,
    /// How many runs those are.
    pub runs: u64,
    /// How many of them found a solution.
    pub solved: u64,
    /// The mean steps of those.
    pub mean_steps_solved: Option<f64>,
    /// The mean steps of the others.
    pub mean_steps_stuck: Option<f64>,
    /// The mean time of a run.
    pub mean_time: Option<Duration>,
    /// For backtracking: its tries, placements, backtracks and solutions.
    pub work: Option<Counts>,
}

/// Why a method cannot be run on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CostError {
    /// The board is too large for backtracking.
    #[error("N = {0} is too large to compare backtracking: the most is {MAX_SIZE}")]
    TooLarge(u32),
    /// A local search cannot run.
    #[error(transparent)]
    Local(#[from] RunsError),
}

impl Cost {
    /// Fails at once where [`of`](Self::of) would for the board's size alone.
    ///
    /// # Errors
    /// If the board is too large for the method.
    pub fn check_size(size: u32, options: Options) -> Result<(), CostError> {
        if options.method.is_local() {
            if size > MAX_RUNS_SIZE {
                return Err(RunsError::TooLarge(size).into());
            }
        } else if size > MAX_SIZE {
            return Err(CostError::TooLarge(size));
        }
        Ok(())
    }

    /// Runs a local search `runs` times, or backtracking once. `progress` hears what part of the
    /// runs is done.
    ///
    /// # Errors
    /// If the board is too large, or a local search has no board to start from.
    pub fn of(
        puzzle: &Puzzle,
        options: Options,
        runs: NonZeroU64,
        cancel: &Cancel,
        progress: impl Fn(f64),
    ) -> Result<Self, CostError> {
        if options.method.is_local() {
            Ok(Self::of_local_search(puzzle, options, runs.get(), cancel, progress)?)
        } else {
            let too_large = |_: TooLarge| CostError::TooLarge(puzzle.size());
            Ok(Self::of_backtracking(&Trace::new(puzzle, options).map_err(too_large)?, cancel))
        }
    }

    /// The mean steps of a run, however it ended.
    pub fn mean_steps(&self) -> Option<f64> {
        if self.runs == 0 {
            return None;
        }
        let solved = self.mean_steps_solved.unwrap_or(0.0) * self.solved as f64;
        let stuck = self.mean_steps_stuck.unwrap_or(0.0) * (self.runs - self.solved) as f64;
        Some((solved + stuck) / self.runs as f64)
    }

    fn without_runs(size: u32, options: Options) -> Self {
        Self {
            size,
            options,
            is_finished: false,
            runs: 0,
            solved: 0,
            mean_steps_solved: None,
            mean_steps_stuck: None,
            mean_time: None,
            work: None,
        }
    }

    fn of_backtracking(trace: &Trace, cancel: &Cancel) -> Self {
        let start = trace.start();
        let mut cost = Self::without_runs(start.puzzle().size(), start.options());
        let began = Instant::now();
        let Ok(end) = trace.seek(u64::MAX, cancel) else { return cost };
        cost.mean_time = Some(began.elapsed());
        cost.is_finished = true;
        cost.runs = 1;
        cost.work = Some(end.counts());
        if end.counts().solutions > 0 {
            cost.solved = 1;
            cost.mean_steps_solved = Some(end.number() as f64);
        } else {
            cost.mean_steps_stuck = Some(end.number() as f64);
        }
        cost
    }

    fn of_local_search(
        puzzle: &Puzzle,
        options: Options,
        wanted: u64,
        cancel: &Cancel,
        progress: impl Fn(f64),
    ) -> Result<Self, RunsError> {
        let mut runs = Runs::new(puzzle, options)?;
        let began = Instant::now();
        let mut mean_time = None;
        while runs.count() < wanted && !cancel.is_cancelled() && runs.add(cancel) {
            mean_time = Some(began.elapsed().div_f64(runs.count() as f64));
            progress(runs.count() as f64 / wanted as f64);
        }
        Ok(Self {
            is_finished: runs.count() == wanted,
            runs: runs.count(),
            solved: runs.solved(),
            mean_steps_solved: runs.mean_steps_solved(),
            mean_steps_stuck: runs.mean_steps_stuck(),
            mean_time,
            ..Self::without_runs(puzzle.size(), options)
        })
    }
}
