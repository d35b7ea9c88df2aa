//! A forecast of a count's time, memory and total.

use std::time::Duration;

use super::model::Model;
use super::sample::{Sampling, sample};
use crate::count::counter::Route;
use crate::count::method::{Job, Plan};
use crate::count::{CountError, Counter};
use crate::{Puzzle, search};

/// A figure found by sampling.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approximate {
    /// The best guess.
    pub value: f64,
    /// Two standard errors of the sampling, where those are known.
    pub margin: Option<f64>,
}

/// What a count would take and give.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The number of solutions.
    pub count: Approximate,
    /// The time with the counter's threads, on this machine as busy as it is now.
    pub seconds: Approximate,
    /// The most memory that the count would use.
    pub bytes: u64,
}

impl Estimate {
    /// Whether the count would take over a million years. A sample of such a count may meet no
    /// solution at all, and the time may be infinite, so the figures then say nothing more.
    pub fn is_out_of_reach(&self) -> bool {
        const MILLION_YEARS: f64 = 1e6 * 365.25 * 86_400.0;
        self.seconds.value > MILLION_YEARS || self.seconds.value.is_nan()
    }
}

/// A search keeps a few masks for each level of its tree; this is mostly the program itself.
const SEARCH_BYTES: u64 = 16_000_000;

impl Counter {
    /// Runs a random sample of the count for about `duration`, and scales it up. It takes longer
    /// where a few units already do, from about N = 27.
    ///
    /// ```
    /// use std::time::Duration;
    /// use queens::{Puzzle, count::Counter};
    ///
    /// let estimate = Counter::new().estimate(&Puzzle::new(16)?, Duration::from_millis(100))?;
    /// println!("about {:.2e} solutions in {:.1} s", estimate.count.value, estimate.seconds.value);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`count`](Self::count).
    pub fn estimate(&self, puzzle: &Puzzle, duration: Duration) -> Result<Estimate, CountError> {
        match self.route(puzzle)? {
            Route::Kernel(job) => self.estimate_job(&job, duration),
            Route::Search => {
                let search::Estimate { seconds, count, .. } =
                    search::estimate(puzzle, &self.limits())?;
                let rough = |value: f64| Approximate { value, margin: None };
                let seconds = rough(seconds / self.threads.get() as f64);
                Ok(Estimate { count: rough(count), seconds, bytes: SEARCH_BYTES })
            }
        }
    }

    /// The seconds that a count would take, to within a factor of ten or so. Unlike
    /// [`estimate`](Self::estimate) it counts nothing, so it is quick at any size.
    ///
    /// # Errors
    /// As for [`count`](Self::count).
    pub fn rough_seconds(&self, puzzle: &Puzzle) -> Result<f64, CountError> {
        let on_one_thread = match self.route(puzzle)? {
            Route::Kernel(job) => self.modelled_seconds(&job)?,
            Route::Search => search::estimate(puzzle, &self.limits())?.seconds,
        };
        Ok(on_one_thread / self.threads.get() as f64)
    }

    fn estimate_job(&self, job: &Job, duration: Duration) -> Result<Estimate, CountError> {
        let setup = self.setup(job)?;
        let engine = setup.engine.start(&setup.needs)?;
        let model = Model::new(job, &setup.sizes);
        // There is no point in sampling for much longer than the whole count takes.
        let duration = duration.min(Duration::from_secs_f64(model.total()));
        let on_gpu = setup.engine.is_gpu();
        let window = window_length(&job.plan, on_gpu);
        let shares_lists = on_gpu || (window == 1 && !setup.keeps_groups());
        let (store, threads) = if shares_lists {
            (setup.store(self.cancel.clone()), setup.threads)
        } else {
            setup.unshared_store(self.cancel.clone())
        };
        let how = Sampling { threads, engine: &*engine, on_gpu, window, duration };
        let sampled = sample(&store, &model, &how)?;

        let threads = setup.threads as f64;
        let workers = if on_gpu { 1.0 } else { threads };
        let in_lists = sampled.list_seconds / threads;
        let in_products = sampled.seconds / workers;
        // The host builds lists while a GPU works.
        let seconds = if on_gpu { in_products.max(in_lists) } else { in_products + in_lists };
        let approximate = |value: f64, error: f64| Approximate { value, margin: Some(2.0 * error) };
        Ok(Estimate {
            count: approximate(sampled.count, sampled.count_variance.sqrt()),
            seconds: approximate(seconds, sampled.seconds_variance.sqrt() / workers),
            bytes: setup.bytes,
        })
    }
}

/// As few numbers as a worker can run at full speed.
fn window_length(plan: &Plan, on_gpu: bool) -> u64 {
    let ring = plan.ring_length();
    if !on_gpu {
        return if plan.size() <= 22 { ring.min(24) } else { 1 };
    }
    match plan.size() {
        ..=24 => 288u64.next_multiple_of(ring),
        25..=28 => 8,
        _ => 1,
    }
}
