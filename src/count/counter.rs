//! The settings of a count, and the choice of method.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::time::Instant;

use super::engine::Engine;
use super::forecast::{Memory, Model, Sizes};
use super::lists::{Budget, Lists};
use super::method::Job;
use super::progress::Meter;
use super::self_check::self_check;
use super::{CountError, Kernel, Progress, Record, schedule};
use crate::search::{self, Limits};
use crate::{Cancel, Puzzle, Symmetry};

/// From this size a count lasts long enough to be worth a self-check.
const CHECKED_SIZE: u32 = 18;

/// A search that is this quick, in seconds, is not worth comparing with the kernel.
const QUICK_SEARCH: f64 = 0.1;

/// Counts solutions. By default it uses one thread, the fastest kernel, and reports nothing.
///
/// ```
/// use std::num::NonZeroUsize;
/// use queens::{Cancel, Puzzle, count::{CountError, Counter}};
///
/// let cancel = Cancel::new();
/// let stop = cancel.clone();
/// let counter = Counter::new()
///     .threads(NonZeroUsize::new(2).unwrap())
///     .cancel(cancel)
///     .on_progress(move |progress| {
///         println!("{:.1}%, {:?} left", 100.0 * progress.fraction, progress.remaining);
///         stop.cancel();
///     });
/// assert_eq!(counter.count(&Puzzle::new(24)?), Err(CountError::Cancelled));
/// # Ok::<(), queens::PuzzleError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Counter {
    pub(super) threads: NonZeroUsize,
    /// `None` leaves the choice open, so that a crowded puzzle can be searched instead.
    engine: Option<Engine>,
    memory_limit: u64,
    pub(super) cancel: Cancel,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// How a puzzle is counted.
pub(super) enum Route {
    Kernel(Job),
    Search,
}

impl Default for Counter {
    fn default() -> Self {
        Self {
            threads: NonZeroUsize::MIN,
            engine: None,
            memory_limit: u64::MAX,
            cancel: Cancel::new(),
            on_progress: None,
        }
    }
}

impl Counter {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts on this many threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Counts with this kernel, even a puzzle that search would finish sooner.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { engine: Some(Engine::Cpu(kernel)), ..self }
    }

    /// Keeps fewer lists so as to stay within this many bytes, and refuses a count that cannot.
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Stops soon after this flag is raised.
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Calls this several times a second while a long count runs.
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(report)), ..self }
    }

    /// The number of solutions.
    ///
    /// # Errors
    /// If the board is too large, the memory limit too low, or the count is cancelled.
    pub fn count(&self, puzzle: &Puzzle) -> Result<u128, CountError> {
        match self.route(puzzle)? {
            Route::Kernel(job) => {
                let (everything, mut total) = (0..job.plan.len(), 0);
                self.run(&job, &[], &[everything], |record| {
                    total += record.map_or(0, |record| record.value);
                    ControlFlow::Continue(())
                })?;
                Ok(total)
            }
            Route::Search => {
                let began = Instant::now();
                let report =
                    |done: f64| self.report(Progress::new(0.0, done, 1.0, began.elapsed()));
                Ok(search::count(puzzle, &self.limits(), &report)?)
            }
        }
    }

    /// The number of solutions up to the symmetries that the puzzle keeps.
    ///
    /// # Errors
    /// As for [`count`](Self::count).
    pub fn count_unique(&self, puzzle: &Puzzle) -> Result<u128, CountError> {
        self.unique_given_total(puzzle, self.count(puzzle)?)
    }

    /// Like [`count_unique`](Self::count_unique), for a puzzle whose total is already known.
    /// By Burnside's lemma it only has to count the few symmetric solutions.
    ///
    /// # Errors
    /// If the puzzle is too large to search, or the count is cancelled.
    pub fn unique_given_total(&self, puzzle: &Puzzle, total: u128) -> Result<u128, CountError> {
        let symmetries = puzzle.symmetries();
        let mut fixed = total;
        for &symmetry in &symmetries {
            fixed += match symmetry {
                // A turn and its inverse fix the same solutions.
                Symmetry::Identity | Symmetry::ThreeQuarterTurn => 0,
                Symmetry::QuarterTurn => 2 * search::count_fixed(puzzle, symmetry, &self.limits())?,
                _ => search::count_fixed(puzzle, symmetry, &self.limits())?,
            };
        }
        Ok(fixed / symmetries.len() as u128)
    }

    /// The name of the kernel or device.
    pub fn engine_name(&self) -> String {
        self.engine().name()
    }

    /// Computes the units of `todo`; `earlier` only moves the start of the progress bar.
    /// `sink` is as `report` in [`schedule::run`], and is called on this thread.
    pub(crate) fn run(
        &self,
        job: &Job,
        earlier: &[Range<u64>],
        todo: &[Range<u64>],
        mut sink: impl FnMut(Option<Record>) -> ControlFlow<()>,
    ) -> Result<(), CountError> {
        let sizes = Sizes::new(job);
        let threads = self.useful_threads(job);
        let budget = self.budget(job, &sizes, threads)?;
        let engine = self.engine();
        let started = engine.start(job)?;
        if job.plan.size() >= CHECKED_SIZE {
            self_check(&engine)?;
        }
        let lists = Lists::new(job, budget, Cancel::new());
        let mut meter = self.on_progress.as_ref().map(|_| Meter::new(job, &sizes, earlier, todo));
        schedule::run(&lists, (threads, &|| started.hire(&lists)), todo, &self.cancel, |record| {
            let finished = record.as_ref().map(|record| record.numbers.clone());
            let flow = sink(record);
            if let Some(progress) = meter.as_mut().and_then(|meter| meter.advance(finished)) {
                self.report(progress);
            }
            flow
        })
    }

    pub(super) fn route(&self, puzzle: &Puzzle) -> Result<Route, CountError> {
        let job = || Job::new(puzzle).ok_or(CountError::TooLarge(puzzle.size()));
        if puzzle.is_empty_board() || self.engine.is_some() {
            return job().map(Route::Kernel);
        }
        let search = search::estimate(puzzle)?.seconds;
        let Some(job) = (search > QUICK_SEARCH).then(|| job().ok()).flatten() else {
            return Ok(Route::Search);
        };
        let sizes = Sizes::new(&job);
        let fits = Memory::new(&job, &sizes).least(self.threads.get()) <= self.memory_limit;
        let is_faster = Model::new(&job, &sizes).cost(&(0..job.plan.len())) < search;
        Ok(if fits && is_faster { Route::Kernel(job) } else { Route::Search })
    }

    pub(super) fn engine(&self) -> Engine {
        self.engine.clone().unwrap_or_else(|| Engine::Cpu(Kernel::best()))
    }

    /// A small board has too few rings to be worth many threads.
    pub(super) fn useful_threads(&self, job: &Job) -> usize {
        let rings = job.plan.len() / job.plan.ring_length();
        self.threads.get().min(1 + (rings / 16) as usize)
    }

    pub(super) fn budget(
        &self,
        job: &Job,
        sizes: &Sizes,
        threads: usize,
    ) -> Result<Budget, CountError> {
        let (memory, limit) = (Memory::new(job, sizes), self.memory_limit);
        if memory.least(threads) <= limit {
            return Ok(memory.budget(threads, limit));
        }
        let fits = |&size: &u32| {
            let job = Puzzle::new(size).ok().and_then(|board| Job::new(&board));
            job.is_some_and(|job| Memory::new(&job, &Sizes::new(&job)).least(1) <= limit)
        };
        Err(CountError::NotEnoughMemory {
            needed: memory.least(threads),
            limit,
            threads,
            fitting_threads: (1..threads).take_while(|&fewer| memory.least(fewer) <= limit).count(),
            fitting_size: (0..job.plan.size()).rev().find(fits),
        })
    }

    fn limits(&self) -> Limits {
        Limits { threads: self.threads, cancel: self.cancel.clone(), deadline: None }
    }

    fn report(&self, progress: Progress) {
        if let Some(report) = &self.on_progress {
            report(progress);
        }
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter")
            .field("threads", &self.threads)
            .field("engine", &self.engine)
            .field("memory_limit", &self.memory_limit)
            .finish_non_exhaustive()
    }
}
