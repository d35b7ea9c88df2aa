//! What a count settles before it starts: its threads, its memory and its engine.

use super::engine::Engine;
use super::store::{Budget, Store};
use crate::count::CountError;
use crate::count::forecast::{Footprint, Memory, Sizes};
use crate::count::method::Job;
use crate::{Cancel, Puzzle};

/// A small board is not worth many threads: each after the first needs this many rings.
const RINGS_PER_THREAD: u64 = 16;

pub(crate) struct Setup<'a> {
    job: &'a Job,
    pub(crate) engine: Engine,
    pub(crate) sizes: Sizes,
    pub(crate) needs: Footprint,
    pub(crate) threads: usize,
    /// The most memory that the run takes.
    pub(crate) bytes: u64,
    budget: Budget,
    limit: u64,
}

impl<'a> Setup<'a> {
    /// Refuses a count that cannot work in `limit` bytes.
    pub(crate) fn new(
        job: &'a Job,
        engine: Engine,
        threads: usize,
        limit: u64,
    ) -> Result<Self, CountError> {
        let rings = job.plan.len() / job.plan.ring_length();
        let threads = threads.min(1 + (rings / RINGS_PER_THREAD) as usize);
        let sizes = Sizes::new(job);
        let needs = Footprint::new(job, &sizes);
        let memory = Memory::new(job.plan.size(), &needs, engine.is_gpu());
        if memory.least(threads) > limit {
            let fits = |&size: &u32| least_bytes(size, &engine).is_some_and(|bytes| bytes <= limit);
            let fitting_threads =
                (1..threads).take_while(|&fewer| memory.least(fewer) <= limit).count();
            let fitting_size = (0..job.plan.size()).rev().find(fits);
            let needed = memory.least(threads);
            return Err(CountError::NotEnoughMemory {
                needed,
                limit,
                threads,
                fitting_threads,
                fitting_size,
            });
        }
        let budget = memory.budget(threads, limit);
        let bytes = memory.most(threads, budget);
        Ok(Self { job, engine, sizes, needs, threads, bytes, budget, limit })
    }

    pub(crate) fn keeps_groups(&self) -> bool {
        self.budget.keeps_groups
    }

    pub(crate) fn store(&self, cancel: Cancel) -> Store<'a> {
        Store::new(self.job, self.budget, self.engine.filter_cost(), cancel)
    }

    /// Lists for threads that each work on a ring of another segment, and how many such threads
    /// fit. With a real count's budget they would drop each other's lists.
    pub(crate) fn unshared_store(&self, cancel: Cancel) -> (Store<'a>, usize) {
        let Budget { streams, slices, .. } = self.budget;
        let others = self.limit.saturating_sub(self.bytes) / (streams + slices).max(1) as u64;
        let threads = 1 + others.min(self.threads as u64 - 1) as usize;
        let budget = Budget { streams: threads * streams, slices: threads * slices, ..self.budget };
        (Store::new(self.job, budget, self.engine.filter_cost(), cancel), threads)
    }
}

/// What one thread needs for the empty board of this size.
fn least_bytes(size: u32, engine: &Engine) -> Option<u64> {
    let job = Job::new(&Puzzle::new(size).ok()?)?;
    let needs = Footprint::new(&job, &Sizes::new(&job));
    Some(Memory::new(size, &needs, engine.is_gpu()).least(1))
}
