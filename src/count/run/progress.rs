//! How far a count has come.

use std::ops::Range;
use std::time::Duration;

use web_time::Instant;

use crate::count::forecast::{Model, Sizes};
use crate::count::method::Job;

/// How far a count has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// From 0 to 1, by expected cost rather than by number of units.
    pub fraction: f64,
    /// The time left at the pace so far, once there is a pace.
    pub remaining: Option<Duration>,
}

impl Progress {
    /// `done` of `todo` took `elapsed`, after earlier runs did `before`.
    pub(crate) fn new(before: f64, done: f64, todo: f64, elapsed: Duration) -> Self {
        let fraction = if before + todo > 0.0 { (before + done) / (before + todo) } else { 1.0 };
        let remaining = elapsed.as_secs_f64() * (todo - done).max(0.0) / done;
        Self { fraction: fraction.min(1.0), remaining: Duration::try_from_secs_f64(remaining).ok() }
    }
}

/// Short counts report nothing, and do not pay for a model of their cost.
const QUIET_TIME: Duration = Duration::from_millis(250);

/// Turns finished units into [`Progress`].
pub(crate) struct Meter<'a> {
    job: &'a Job,
    sizes: &'a Sizes,
    earlier: &'a [Range<u64>],
    todo: &'a [Range<u64>],
    began: Instant,
    unweighed: Vec<Range<u64>>,
    costs: Option<Costs<'a>>,
    done: f64,
}

struct Costs<'a> {
    model: Model<'a>,
    earlier: f64,
    todo: f64,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(
        job: &'a Job,
        sizes: &'a Sizes,
        earlier: &'a [Range<u64>],
        todo: &'a [Range<u64>],
    ) -> Self {
        let began = Instant::now();
        Self { job, sizes, earlier, todo, began, unweighed: vec![], costs: None, done: 0.0 }
    }

    pub(crate) fn advance(&mut self, finished: Option<Range<u64>>) -> Option<Progress> {
        self.unweighed.extend(finished);
        if self.began.elapsed() < QUIET_TIME {
            return None;
        }
        let weigh = |model: &Model<'_>, ranges: &[Range<u64>]| -> f64 {
            ranges.iter().map(|numbers| model.cost(numbers)).sum()
        };
        let Costs { model, earlier, todo } = self.costs.get_or_insert_with(|| {
            let model = Model::new(self.job, self.sizes);
            let earlier = weigh(&model, self.earlier);
            let todo = weigh(&model, self.todo);
            Costs { model, earlier, todo }
        });
        self.done += weigh(model, &std::mem::take(&mut self.unweighed));
        Some(Progress::new(*earlier, self.done, *todo, self.began.elapsed()))
    }
}
