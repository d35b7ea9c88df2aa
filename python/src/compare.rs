//! What the methods of search cost.

use std::num::NonZeroU64;

use pyo3::prelude::*;
use queens::trace::{self, Method, Mismatch, Options};

use crate::limits::seconds;
use crate::puzzle::Puzzle;
use crate::waiting::run_ticking;
use crate::{bad, named};

#[derive(FromPyObject)]
pub struct CompareOptions {
    methods: Vec<String>,
    by: String,
    all: bool,
    runs: NonZeroU64,
    seed: u64,
    sideways: u32,
    time_limit: f64,
}

impl CompareOptions {
    /// One search for each method.
    fn searches(&self) -> PyResult<Vec<Options>> {
        let mut methods: Vec<Method> = Vec::new();
        for name in &self.methods {
            match name.as_str() {
                "all" => methods.extend(Method::ALL),
                _ => methods.push(named("method", name)?),
            }
        }
        let options = Options::default().by(named("by", &self.by)?).all(self.all);
        let options = options.seed(self.seed).sideways(self.sideways);
        match options.mismatch(&methods) {
            Some(Mismatch::All) => {
                Err(bad("a local search finds one solution, so it does not go with all"))
            }
            Some(Mismatch::Sideways) => Err(bad("sideways is for the method hill-climbing")),
            None => Ok(methods.into_iter().map(|method| options.method(method)).collect()),
        }
    }
}

/// The fields of `queens_rs.Cost`.
#[derive(IntoPyObject)]
pub struct Cost {
    n: u32,
    method: &'static str,
    finished: bool,
    runs: u64,
    solved: u64,
    mean_steps: Option<f64>,
    mean_steps_solved: Option<f64>,
    mean_steps_stuck: Option<f64>,
    mean_seconds: Option<f64>,
    tries: Option<u64>,
    placements: Option<u64>,
    backtracks: Option<u64>,
    solutions: Option<u64>,
}

impl From<trace::Cost> for Cost {
    fn from(cost: trace::Cost) -> Self {
        Self {
            n: cost.size,
            method: cost.options.method.name(),
            finished: cost.is_finished,
            runs: cost.runs,
            solved: cost.solved,
            mean_steps: cost.mean_steps(),
            mean_steps_solved: cost.mean_steps_solved,
            mean_steps_stuck: cost.mean_steps_stuck,
            mean_seconds: cost.mean_time.map(|time| time.as_secs_f64()),
            tries: cost.work.map(|work| work.tries),
            placements: cost.work.map(|work| work.placements),
            backtracks: cost.work.map(|work| work.backtracks),
            solutions: cost.work.map(|work| work.solutions),
        }
    }
}

#[pyfunction]
pub fn compare(
    puzzles: Vec<PyRef<'_, Puzzle>>,
    options: CompareOptions,
    tick: &Bound<'_, PyAny>,
) -> PyResult<Vec<Cost>> {
    let searches = options.searches()?;
    let mut jobs = Vec::new();
    for puzzle in puzzles.iter().map(|puzzle| puzzle.shared()) {
        for &search in &searches {
            trace::Cost::check_size(puzzle.size(), search).map_err(bad)?;
            jobs.push((puzzle.clone(), search));
        }
    }
    let work = move |cancel: queens::Cancel| {
        let mut costs = Vec::new();
        for (puzzle, search) in jobs {
            if cancel.is_cancelled() {
                break;
            }
            let in_time = cancel.or_after(seconds(options.time_limit));
            costs.push(trace::Cost::of(&puzzle, search, options.runs, &in_time, |_| ())?.into());
        }
        Ok(costs)
    };
    run_ticking(tick, work)?.map_err(|error: trace::CostError| bad(error))
}
