//! A forecast of a count's time, memory and total.

use std::time::Duration;

use super::counter::Route;
use super::forecast::{Memory, Model, Sampling, Sizes, sample};
use super::lists::Lists;
use super::method::Job;
use super::{CountError, Counter};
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
                let search::Estimate { seconds, count } = search::estimate(puzzle)?;
                let rough = |value: f64| Approximate { value, margin: None };
                let seconds = rough(seconds / self.threads.get() as f64);
                Ok(Estimate { count: rough(count), seconds, bytes: SEARCH_BYTES })
            }
        }
    }

    fn estimate_job(&self, job: &Job, duration: Duration) -> Result<Estimate, CountError> {
        let (sizes, threads) = (Sizes::new(job), self.useful_threads(job));
        let budget = self.budget(job, &sizes, threads)?;
        let started = self.engine().start(job)?;
        let (lists, model) =
            (Lists::new(job, budget, self.cancel.clone()), Model::new(job, &sizes));
        // There is no point in sampling for much longer than the whole count takes.
        let duration = duration.min(Duration::from_secs_f64(model.cost(&(0..job.plan.len()))));
        let window = if job.plan.size() <= 22 { job.plan.ring_length().min(24) } else { 1 };
        let how = Sampling { threads, hire: &|| started.hire(&lists), window, duration };
        let sampled = sample(&lists, &model, &how)?;

        let approximate = |value: f64, variance: f64, divisor: f64| Approximate {
            value: value / divisor,
            margin: Some(2.0 * variance.sqrt() / divisor),
        };
        let seconds = sampled.seconds + sampled.list_seconds;
        Ok(Estimate {
            count: approximate(sampled.count, sampled.count_variance, 1.0),
            seconds: approximate(seconds, sampled.seconds_variance, threads as f64),
            bytes: Memory::new(job, &sizes).most(threads, budget),
        })
    }
}
