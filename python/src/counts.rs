//! Counts: exact, by square and approximate. `tick` is given the part done and the seconds left.

use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTimeoutError};
use pyo3::prelude::*;
use queens::count::{ApproximateError, Approximator, CountError, Counter, Progress};
use queens::memory;

use crate::bad;
use crate::limits::{seconds, threads};
use crate::puzzle::Puzzle;
use crate::waiting::run;

/// The newest progress, on its way from the work's thread to Python's.
#[derive(Default)]
struct Latest(Arc<Mutex<Option<Progress>>>);

impl Latest {
    fn recorder(&self) -> impl Fn(Progress) + Send + Sync + 'static {
        let latest = self.0.clone();
        move |progress| *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress)
    }

    fn tell(&self, tick: &Bound<'_, PyAny>) -> PyResult<()> {
        let progress = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let remaining = progress.and_then(|it| it.remaining).map(|time| time.as_secs_f64());
        tick.call1((progress.map_or(0.0, |it| it.fraction), remaining)).map(drop)
    }
}

fn with_counter<T: Send + 'static>(
    workers: Option<NonZeroUsize>,
    tick: &Bound<'_, PyAny>,
    work: impl FnOnce(Counter) -> Result<T, CountError> + Send + 'static,
) -> PyResult<T> {
    let latest = Latest::default();
    let (threads, bytes) = memory::for_counting(threads(workers), None);
    let counter =
        Counter::new().threads(threads).memory_limit(bytes).on_progress(latest.recorder());
    let counted = run(tick.py(), || latest.tell(tick), |cancel| work(counter.cancel(cancel)))?;
    counted.map_err(|error| match error {
        CountError::NotEnoughMemory { .. } => PyMemoryError::new_err(error.to_string()),
        CountError::TooLarge(..=Approximator::MAX_FREE_ROWS) => {
            bad(format_args!("{error}; approximate_count gives the total with a small error"))
        }
        _ => bad(error),
    })
}

#[pyfunction]
pub fn count(
    puzzle: &Puzzle,
    unique: bool,
    workers: Option<NonZeroUsize>,
    tick: &Bound<'_, PyAny>,
) -> PyResult<u128> {
    let puzzle = puzzle.shared();
    with_counter(workers, tick, move |counter| {
        if unique { counter.count_unique(&puzzle) } else { counter.count(&puzzle) }
    })
}

#[pyfunction]
pub fn count_by_square(
    puzzle: &Puzzle,
    workers: Option<NonZeroUsize>,
    tick: &Bound<'_, PyAny>,
) -> PyResult<Vec<Vec<u128>>> {
    let puzzle = puzzle.shared();
    let table = with_counter(workers, tick, move |counter| counter.count_by_square(&puzzle))?;
    Ok(table.rows().map(<[u128]>::to_vec).collect())
}

/// The fields of `queens_rs.Approximation`.
#[derive(IntoPyObject)]
pub struct Approximation {
    log10: f64,
    log10_margin: f64,
    exact: bool,
    seed: u64,
    runs: u64,
    cut_short: bool,
    digits: String,
    text: String,
}

#[pyfunction]
pub fn approximate(
    puzzle: &Puzzle,
    seed: Option<u64>,
    runs: Option<NonZeroU64>,
    time_limit: f64,
    workers: Option<NonZeroUsize>,
    tick: &Bound<'_, PyAny>,
) -> PyResult<Approximation> {
    let latest = Latest::default();
    let mut approximator = Approximator::new()
        .threads(threads(workers))
        .time_limit(seconds(time_limit))
        .on_progress(latest.recorder());
    if let Some(seed) = seed {
        approximator = approximator.seed(seed);
    }
    if let Some(runs) = runs {
        approximator = approximator.runs(runs);
    }
    let puzzle = puzzle.shared();
    let work = move |cancel| approximator.cancel(cancel).approximate(&puzzle);
    let about = run(tick.py(), || latest.tell(tick), work)?.map_err(|error| match error {
        ApproximateError::TooFewRuns(_) if runs.is_none() => {
            PyTimeoutError::new_err(error.to_string())
        }
        ApproximateError::TooFewRuns(_) | ApproximateError::NothingFound => {
            PyRuntimeError::new_err(error.to_string())
        }
        _ => bad(error),
    })?;
    Ok(Approximation {
        log10: about.log10,
        log10_margin: about.log10_margin,
        exact: about.is_exact,
        seed: about.seed,
        runs: about.runs,
        cut_short: about.is_cut_short,
        digits: about.decimal(),
        text: about.to_string(),
    })
}
