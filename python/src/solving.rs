//! Solving, sampling and generating.

use std::num::NonZeroUsize;

use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTimeoutError};
use pyo3::prelude::*;
use queens::generate::Generator;
use queens::memory;
use queens::sample::{SampleError, Sampler};
use queens::solve::{self, Answer, SolveError, Solver};

use crate::board::Board;
use crate::limits::{seconds, threads};
use crate::puzzle::Puzzle;
use crate::waiting::run_ticking;
use crate::{bad, named};

/// The fields of `queens_rs.Stats`.
#[derive(IntoPyObject)]
pub struct Stats {
    method: String,
    nodes: u64,
    moves: u64,
    restarts: u64,
    seconds: f64,
}

impl From<solve::Stats> for Stats {
    fn from(stats: solve::Stats) -> Self {
        Self {
            method: stats.method.to_string(),
            nodes: stats.nodes,
            moves: stats.moves,
            restarts: stats.restarts,
            seconds: stats.time.as_secs_f64(),
        }
    }
}

/// A solution, or else the reason why there is none; and how that was found.
#[pyfunction]
pub fn decide(
    puzzle: &Puzzle,
    seed: Option<u64>,
    first: bool,
    time_limit: f64,
    workers: Option<NonZeroUsize>,
    tick: &Bound<'_, PyAny>,
) -> PyResult<(Option<Board>, Option<String>, Stats)> {
    let puzzle = puzzle.shared();
    let solver = Solver::new()
        .threads(threads(workers))
        .time_limit(seconds(time_limit))
        .memory_limit(memory::for_solving(puzzle.size()));
    let solver = match seed {
        Some(seed) => solver.seed(seed),
        None if first => solver.first(),
        None => solver,
    };
    let work = move |cancel| {
        let (answer, stats) = solver.cancel(cancel).decide_with_stats(&puzzle);
        Ok(match answer? {
            Answer::Solved(found) => {
                (Some(Board::solving(&puzzle, found.into_columns())), None, stats.into())
            }
            Answer::Impossible(reason) => (None, Some(reason.to_string()), stats.into()),
        })
    };
    run_ticking(tick, work)?.map_err(|error: SolveError| match error {
        SolveError::TimedOut => PyTimeoutError::new_err(error.to_string()),
        SolveError::OutOfMemory { .. } => PyMemoryError::new_err(error.to_string()),
        SolveError::TooLarge { .. } if !first => {
            PyRuntimeError::new_err(format!("undecided: {error}"))
        }
        _ => bad(error),
    })
}

/// No boards if there is no solution.
#[pyfunction]
pub fn sample(
    puzzle: &Puzzle,
    count: usize,
    seed: Option<u64>,
    workers: Option<NonZeroUsize>,
    tick: &Bound<'_, PyAny>,
) -> PyResult<Vec<Board>> {
    /// Beside its columns, a board takes about this many bytes here and in Python.
    const BOARD_BYTES: u64 = 150;
    let puzzle = puzzle.shared();
    let bytes = (count as u64).saturating_mul(BOARD_BYTES + 4 * u64::from(puzzle.size()));
    if memory::available().is_some_and(|free| bytes > free) {
        return Err(PyMemoryError::new_err(format!(
            "{count} boards do not fit in the free memory"
        )));
    }
    let mut sampler = Sampler::new().threads(threads(workers));
    if let Some(seed) = seed {
        sampler = sampler.seed(seed);
    }
    let work = move |cancel| {
        let samples = sampler.cancel(cancel).sample(&puzzle)?.take(count);
        Ok(samples.map(|found| Board::solving(&puzzle, found.into_columns())).collect())
    };
    run_ticking(tick, work)?.map_err(|error: SampleError| {
        bad(format_args!(
            "{error}; solve with a seed gives a random solution, though not a fair one"
        ))
    })
}

#[pyfunction]
pub fn generate(
    size: u32,
    kind: &str,
    level: Option<&str>,
    seed: u64,
    tick: &Bound<'_, PyAny>,
) -> PyResult<Puzzle> {
    let mut generator = Generator::new(size).map_err(bad)?.kind(named("kind", kind)?).seed(seed);
    if let Some(level) = level {
        generator = generator.difficulty(named("difficulty", level)?);
    }
    let work = move |cancel| generator.cancel(cancel).generate();
    Ok(run_ticking(tick, work)?.map_err(bad)?.into())
}
