//! The settings of a count, and the choice of method.

use std::fmt;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use web_time::Instant;

use super::forecast::Model;
use super::method::Job;
use super::run::engine::Engine;
use super::run::progress::Meter;
use super::run::schedule;
use super::run::self_check::Checked;
use super::run::setup::Setup;
use super::{Burnside, CountError, Kernel, Progress, Record};
use crate::search::{self, Limits};
use crate::{Cancel, Puzzle, Symmetry};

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
    pub(crate) threads: NonZeroUsize,
    /// `None` leaves the choice open, so that a crowded puzzle can be searched instead.
    engine: Option<Engine>,
    memory_limit: u64,
    pub(super) cancel: Cancel,
    on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// How a puzzle is counted.
pub(super) enum Route {
    /// By colours and quarters, on the processor or a GPU.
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

    /// Counts on this many threads. One means the calling thread, and then none is started.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Counts with this kernel, even a puzzle that search would finish sooner.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { engine: Some(Engine::Cpu(kernel)), ..self }
    }

    /// Counts on this GPU, and never on the processor instead. The threads then feed the GPU.
    #[cfg(feature = "gpu")]
    pub fn gpu(self, gpu: super::Gpu) -> Self {
        Self { engine: Some(Engine::Gpu(Box::new(gpu))), ..self }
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
    /// If the board is too large, the memory limit too low, or the count is cancelled. Also if
    /// the kernel or its total fails a check, which only a fault of the machine should bring about.
    pub fn count(&self, puzzle: &Puzzle) -> Result<u128, CountError> {
        match self.route(puzzle)? {
            Route::Kernel(job) => {
                let everything = 0..job.plan.len();
                let total = self.sum(&job, &[everything])?;
                // Only a check: the total and the symmetric solutions must fit Burnside's lemma.
                self.unique_given_total(puzzle, total)?;
                Ok(total)
            }
            Route::Search => Ok(search::count(puzzle, &self.limits(), &self.search_progress())?),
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
    /// If the puzzle is too large to search, the count is cancelled, or the total cannot be right.
    pub fn unique_given_total(&self, puzzle: &Puzzle, total: u128) -> Result<u128, CountError> {
        Burnside::new(puzzle, &self.limits())?.unique(total)
    }

    /// The number of solutions that a symmetry maps onto themselves. A turn's are found by search,
    /// whatever the kernel, and N may be above [`MAX_SIZE`](super::MAX_SIZE).
    ///
    /// ```
    /// use queens::{Puzzle, Symmetry, count::Counter};
    ///
    /// let board = Puzzle::new(12)?;
    /// assert_eq!(Counter::new().count_symmetric(&board, Symmetry::HalfTurn)?, 80);
    /// assert_eq!(Counter::new().count_symmetric(&board, Symmetry::QuarterTurn)?, 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle is too large to search, or the count is cancelled.
    pub fn count_symmetric(&self, puzzle: &Puzzle, symmetry: Symmetry) -> Result<u128, CountError> {
        match symmetry {
            Symmetry::Identity => self.count(puzzle),
            _ => {
                Ok(search::count_fixed(puzzle, symmetry, &self.limits(), &self.search_progress())?)
            }
        }
    }

    /// The name of the kernel or device.
    pub fn engine_name(&self) -> String {
        self.engine().name()
    }

    /// The sum of the units with these numbers.
    pub(crate) fn sum(&self, job: &Job, ranges: &[Range<u64>]) -> Result<u128, CountError> {
        let mut sum = 0;
        self.run(job, &[], ranges, |record| {
            sum += record.map_or(0, |record| record.value);
            ControlFlow::Continue(())
        })?;
        Ok(sum)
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
        let setup = self.setup(job)?;
        let engine = setup.engine.start(&setup.needs)?;
        let store = setup.store(self.cancel.clone());
        let engine = Checked::new(&*engine, setup.engine.name(), &store)?;
        let mut meter =
            self.on_progress.as_ref().map(|_| Meter::new(job, &setup.sizes, earlier, todo));
        schedule::run(&store, &engine, setup.threads, todo, |record| {
            let finished = record.as_ref().map(|record| record.numbers.clone());
            let flow = sink(record);
            if let Some(progress) = meter.as_mut().and_then(|meter| meter.advance(finished)) {
                self.report(progress);
            }
            flow
        })
    }

    pub(super) fn route(&self, puzzle: &Puzzle) -> Result<Route, CountError> {
        if puzzle.is_empty_board() || self.engine.is_some() {
            let job = Job::new(puzzle).ok_or(CountError::TooLarge(puzzle.size()))?;
            return Ok(Route::Kernel(job));
        }
        let search_seconds = search::estimate(puzzle, &self.limits())?.seconds;
        if search_seconds <= QUICK_SEARCH {
            return Ok(Route::Search);
        }
        // A board that is too large for the kernel, or for the memory, is searched too.
        let Some(job) = Job::new(puzzle) else { return Ok(Route::Search) };
        let Ok(kernel_seconds) = self.modelled_seconds(&job) else { return Ok(Route::Search) };
        Ok(if kernel_seconds < search_seconds { Route::Kernel(job) } else { Route::Search })
    }

    /// What the model expects the whole count to take on one thread.
    pub(super) fn modelled_seconds(&self, job: &Job) -> Result<f64, CountError> {
        let setup = self.setup(job)?;
        Ok(Model::new(job, &setup.sizes).total())
    }

    pub(super) fn setup<'a>(&self, job: &'a Job) -> Result<Setup<'a>, CountError> {
        Setup::new(job, self.engine(), self.threads.get(), self.memory_limit)
    }

    /// Counts with any engine, even one that is wrong on purpose.
    #[cfg(test)]
    pub(super) fn with_engine(self, engine: Engine) -> Self {
        Self { engine: Some(engine), ..self }
    }

    fn engine(&self) -> Engine {
        self.engine.clone().unwrap_or_else(|| Engine::Cpu(Kernel::best()))
    }

    pub(super) fn limits(&self) -> Limits {
        Limits { threads: self.threads, cancel: self.cancel.clone(), deadline: None }
    }

    /// A callback for a search that begins now.
    pub(super) fn search_progress(&self) -> impl Fn(f64) + Sync {
        let began = Instant::now();
        move |done| self.report(Progress::new(0.0, done, 1.0, began.elapsed()))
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
