//! Comparing an engine with another, before a long count and all through one on a GPU.

use std::ops::Range;
use std::sync::Mutex;

use web_time::Instant;

use super::cpu::Processor;
use super::store::Store;
use super::worker::{Record, Started, Worker};
use crate::count::method::{Plan, Unit};
use crate::count::{CountError, Kernel};
use crate::ground::Random;

/// From this size a count lasts long enough to be worth a check before it starts.
const CHECKED_SIZE: u32 = 18;

/// After recomputing a unit, wait this many times as long. So it takes a twentieth of one thread.
const PAUSE: u32 = 19;

/// An engine whose workers fail when one of their units is found wrong.
pub(crate) struct Checked<'a> {
    engine: &'a dyn Started,
    name: String,
    /// The thread that recomputes a unit holds the lock.
    next_check: Mutex<NextCheck>,
}

struct NextCheck {
    due: Instant,
    /// Picks the unit.
    random: Random,
}

struct CheckedWorker<'a> {
    checked: &'a Checked<'a>,
    worker: Box<dyn Worker + 'a>,
    store: &'a Store<'a>,
}

impl<'a> Checked<'a> {
    pub(crate) fn new(
        engine: &'a dyn Started,
        name: String,
        store: &Store<'_>,
    ) -> Result<Self, CountError> {
        if store.job.plan.size() >= CHECKED_SIZE && !agrees_with_portable(engine, store)? {
            return Err(CountError::SelfCheckFailed(name));
        }
        let next_check = Mutex::new(NextCheck { due: Instant::now(), random: Random::new(0) });
        Ok(Self { engine, name, next_check })
    }

    /// Recomputes one of these units on the processor, if it is time to.
    fn sample(&self, units: &[Record], store: &Store<'_>) -> Result<(), CountError> {
        let Ok(mut held) = self.next_check.try_lock() else { return Ok(()) };
        let NextCheck { due, random } = &mut *held;
        let began = Instant::now();
        if units.is_empty() || began < *due {
            return Ok(());
        }
        let Record { numbers, value } = &units[random.below(units.len() as u64) as usize];
        let processor = Processor::new(Kernel::best())?;
        if processor.worker(store).total(numbers.clone(), &store.cancel)? != *value {
            return Err(CountError::SelfCheckFailed(self.name.clone()));
        }
        *due = Instant::now() + PAUSE * began.elapsed();
        Ok(())
    }
}

impl Started for Checked<'_> {
    fn worker<'a>(&'a self, store: &'a Store<'a>) -> Box<dyn Worker + 'a> {
        Box::new(CheckedWorker { checked: self, worker: self.engine.worker(store), store })
    }

    fn group_of(&self, store: &Store<'_>, number: u64) -> Option<Range<u64>> {
        self.engine.group_of(store, number)
    }
}

impl Worker for CheckedWorker<'_> {
    fn prepare(&mut self, numbers: Range<u64>) {
        self.worker.prepare(numbers);
    }

    fn advance(&mut self, numbers: Range<u64>) -> Result<Record, CountError> {
        let record = self.worker.advance(numbers)?;
        match self.checked.sample(self.worker.units_to_check(), self.store) {
            // The record is finished, and the run will stop once it is saved.
            Ok(()) | Err(CountError::Cancelled) => Ok(record),
            Err(error) => Err(error),
        }
    }
}

/// Whether the engine agrees with the portable kernel on a few units of this very count. That kernel
/// uses no trees, so they are checked by another method too.
fn agrees_with_portable(engine: &dyn Started, store: &Store<'_>) -> Result<bool, CountError> {
    let portable = Processor::new(Kernel::Portable)?;
    let mut tested = engine.worker(store);
    let mut reference = portable.worker(store);
    for window in windows_to_check(&store.job.plan) {
        if tested.total(window.clone(), &store.cancel)? != reference.total(window, &store.cancel)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Two units of the class that holds most solutions, and two of the first such class that has a
/// colour for the tree kernel. They have low keys, so that their tables are small.
pub(crate) fn windows_to_check(plan: &Plan) -> Vec<Range<u64>> {
    let classes = 0..plan.classes().len();
    let mut windows: Vec<Window> = classes.filter_map(|class| early_window(plan, class)).collect();
    // The more evenly the colours share the queens, the more solutions there are.
    windows.sort_by_key(|window| window.first.unevenness());
    let has_tree = |unit: &Unit| unit.colours().iter().any(|colour| colour.suits_tree(unit.size));
    let most_even = windows.first();
    let with_tree = windows.iter().find(|window| has_tree(&window.first));
    [most_even, with_tree].into_iter().flatten().map(|window| window.numbers.clone()).collect()
}

/// Two neighbouring numbers, of which the first is a unit that may have solutions.
struct Window {
    numbers: Range<u64>,
    first: Unit,
}

fn early_window(plan: &Plan, class: usize) -> Option<Window> {
    let Range { start, end } = plan.class_numbers(class);
    let len = end - start;
    // The very first units of a class seldom have a solution.
    let skipped = (len / 64).max(2000).min(len / 2);
    let (number, first) = plan.units_to_compute(start + skipped..end).next()?;
    Some(Window { numbers: number..end.min(number + 2), first })
}
