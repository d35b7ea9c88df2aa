//! Estimating a count's time and total by running a random sample of its units.
//!
//! Each class is a stratum. A sample picks a segment with a chance in proportion to its modelled
//! cost, then a window of its units. The total is the Hansen–Hurwitz estimate; the time is the
//! model's, scaled by the ratio of measured to modelled time in the windows.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::model::Model;
use crate::count::CountError;
use crate::count::run::store::Store;
use crate::count::run::worker::Started;
use crate::ground::Random;

/// Steps of the golden ratio spread any number of samples evenly over a class.
const GOLDEN_STEP: f64 = 0.618_033_988_749_895;

/// The share of a segment's windows that have work is found from at least this many draws.
const LEAST_DRAWS: u32 = 64;

/// How to sample.
pub(crate) struct Sampling<'a> {
    pub(crate) threads: usize,
    pub(crate) engine: &'a dyn Started,
    /// The workers of a GPU share it, so they must take turns to be timed.
    pub(crate) on_gpu: bool,
    /// How many numbers a sample spans, unless it is a group.
    pub(crate) window: u64,
    pub(crate) duration: Duration,
}

/// Sums over all classes. A variance is that of the estimate beside it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sampled {
    pub(crate) count: f64,
    pub(crate) count_variance: f64,
    /// For one worker, in products.
    pub(crate) seconds: f64,
    pub(crate) seconds_variance: f64,
    /// For one thread, in building lists.
    pub(crate) list_seconds: f64,
}

/// One window. Its count and list time are already scaled to the whole class.
#[derive(Clone, Copy, Debug)]
struct Sample {
    count: f64,
    list_seconds: f64,
    seconds: f64,
    modelled: f64,
}

struct Stratum {
    numbers: Range<u64>,
    cost: f64,
    begun: usize,
    samples: Vec<Sample>,
}

/// A sample that a thread is to take.
struct Assignment {
    /// The stratum's place, and its numbers.
    stratum: usize,
    class: Range<u64>,
    /// Which of the stratum's samples this is, from 1.
    nth: u64,
}

/// The units of one sample.
struct Window {
    numbers: Range<u64>,
    /// About how many windows of its segment have something to compute.
    stands_for: f64,
}

pub(crate) fn sample(
    store: &Store<'_>,
    model: &Model<'_>,
    how: &Sampling<'_>,
) -> Result<Sampled, CountError> {
    let plan = &store.job.plan;
    let mut strata = Vec::new();
    for class in 0..plan.classes().len() {
        let numbers = plan.class_numbers(class);
        let cost = model.cost(&numbers);
        if cost > 0.0 {
            strata.push(Stratum { numbers, cost, begun: 0, samples: vec![] });
        }
    }
    let strata = Mutex::new(strata);
    let lock = || strata.lock().unwrap_or_else(PoisonError::into_inner);
    let began = Instant::now();
    let stopwatch = Mutex::new(());
    let work = || loop {
        let Some(assignment) = assign(&mut lock(), began.elapsed() < how.duration) else {
            return Ok(());
        };
        let sample = take(store, model, how, &assignment, &stopwatch)?;
        lock()[assignment.stratum].samples.push(sample);
    };
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..how.threads).map_while(spawn).collect();
        let joined = others.into_iter().map(|other| other.join().expect("a sample does not panic"));
        std::iter::once(work()).chain(joined).collect::<Result<(), CountError>>()
    })?;
    Ok(lock().iter().fold(Sampled::default(), Sampled::plus))
}

/// The stratum that has had least for its cost. Once time is up, only what the estimate cannot do
/// without: two samples for a variance, and more where most of the cost lies.
fn assign(strata: &mut [Stratum], in_time: bool) -> Option<Assignment> {
    let total: f64 = strata.iter().map(|stratum| stratum.cost).sum();
    let is_short =
        |s: &Stratum| s.cost > total / 1000.0 && s.begun < 2 + (4.0 * s.cost / total) as usize;
    let need = |s: &Stratum| (is_short(s), s.cost.sqrt() / (s.begun + 1) as f64);
    let mut neediest: Option<usize> = None;
    for (place, stratum) in strata.iter().enumerate() {
        if !in_time && !is_short(stratum) {
            continue;
        }
        if neediest.is_none_or(|other| need(stratum) > need(&strata[other])) {
            neediest = Some(place);
        }
    }
    let place = neediest?;
    let stratum = &mut strata[place];
    stratum.begun += 1;
    Some(Assignment { stratum: place, class: stratum.numbers.clone(), nth: stratum.begun as u64 })
}

fn take(
    store: &Store<'_>,
    model: &Model<'_>,
    how: &Sampling<'_>,
    assignment: &Assignment,
    stopwatch: &Mutex<()>,
) -> Result<Sample, CountError> {
    let &Assignment { ref class, nth, .. } = assignment;
    let spot = (nth as f64 * GOLDEN_STEP).fract();
    let segment = model.segment_at(model.cost_before(class.start) + spot * model.cost(class));
    let per_segment = model.cost(class) / model.cost(&segment);
    let mut random = Random::new(class.start << 24 ^ nth);
    let window = draw_window(store, how, &segment, &mut random);

    let list_seconds = time_lists(store, &window.numbers, segment.end - segment.start, how);
    let mut worker = how.engine.worker(store);
    worker.prepare(window.numbers.clone());
    let _turn = if how.on_gpu { Some(stopwatch.lock()) } else { None };
    if how.on_gpu {
        // The first run uploads the lists, which a real count does only once for many units.
        worker.total(window.numbers.clone(), &store.cancel)?;
    }
    let began = Instant::now();
    let value = worker.total(window.numbers.clone(), &store.cancel)?;
    let seconds = began.elapsed().as_secs_f64();
    Ok(Sample {
        count: value as f64 * window.stands_for * per_segment,
        list_seconds: list_seconds * per_segment,
        seconds,
        modelled: model.run(window.numbers),
    })
}

/// Windows with nothing to compute are worth 0 at no cost, so this draws on until there is work.
/// Their share is found from many more draws, which are as cheap.
fn draw_window(
    store: &Store<'_>,
    how: &Sampling<'_>,
    segment: &Range<u64>,
    random: &mut Random,
) -> Window {
    let length = segment.end - segment.start;
    let mut busy = 0;
    let mut draws = 0;
    let mut numbers = segment.clone();
    while busy == 0 || draws < LEAST_DRAWS {
        let drawn = window_of(store, how, segment, segment.start + random.below(length));
        if store.job.plan.units_to_compute(drawn.clone()).next().is_some() {
            busy += 1;
            numbers = drawn;
        }
        draws += 1;
    }
    let windows = length as f64 / (numbers.end - numbers.start) as f64;
    Window { numbers, stands_for: windows * f64::from(busy) / f64::from(draws) }
}

/// The window that has this number of the segment.
fn window_of(
    store: &Store<'_>,
    how: &Sampling<'_>,
    segment: &Range<u64>,
    number: u64,
) -> Range<u64> {
    how.engine.group_of(store, number).unwrap_or_else(|| {
        let start = number - (number - segment.start) % how.window;
        start..segment.end.min(start + how.window)
    })
}

/// Builds the window's lists, and returns the time that those of its whole segment would take.
fn time_lists(
    store: &Store<'_>,
    window: &Range<u64>,
    segment_length: u64,
    how: &Sampling<'_>,
) -> f64 {
    let plan = &store.job.plan;
    let mut sliced = 0.0;
    let mut stream = 0.0;
    let mut units = 0.0;
    for (_, unit) in plan.units_to_compute(window.clone()) {
        for colour in unit.colours() {
            let times = how.engine.time_lists(store, &unit, &colour);
            sliced += times.sliced.as_secs_f64();
            stream += times.streamed.as_secs_f64();
        }
        units += 1.0;
    }
    // A segment has a sliced list for each rotation, and each stream serves several of its numbers.
    let mut rotations = 1;
    let mut uses = 1;
    if plan.is_symmetric() {
        let size = plan.size();
        rotations = size.div_ceil(2);
        uses = if size.is_multiple_of(2) { size } else { rotations };
    }
    let keeps_all_streams = how.on_gpu && plan.size() <= 24;
    if keeps_all_streams {
        stream = 0.0;
    }
    (sliced * f64::from(rotations) + stream * segment_length as f64 / f64::from(uses)) / units
}

impl Sampled {
    fn plus(mut self, stratum: &Stratum) -> Self {
        let samples = &stratum.samples;
        if samples.is_empty() {
            self.seconds += stratum.cost;
            return self;
        }
        let n = samples.len() as f64;
        let mean = |of: &dyn Fn(&Sample) -> f64| samples.iter().map(of).sum::<f64>() / n;
        let count = mean(&|s| s.count);
        let modelled = mean(&|s| s.modelled);
        let ratio = mean(&|s| s.seconds) / modelled;
        let misfit = mean(&|s| ((s.seconds - ratio * s.modelled) / modelled).powi(2));
        self.count += count;
        self.count_variance += mean(&|s| (s.count - count).powi(2)) / (n - 1.0).max(1.0);
        self.seconds += ratio * stratum.cost;
        self.seconds_variance += stratum.cost.powi(2) * misfit / (n - 1.0).max(1.0);
        self.list_seconds += mean(&|s| s.list_seconds);
        self
    }
}
