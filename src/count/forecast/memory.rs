//! How much memory a count takes, and how much of it goes to keeping lists.

use super::sizes::{ColourSizes, Sizes};
use crate::count::lists::Budget;
use crate::count::method::Job;

const MB: f64 = 1e6;

/// The program, its stacks and what the allocator holds back.
const OVERHEAD: f64 = 16.0 * MB;

/// Sampling can miss the longest list.
const MARGIN: f64 = 1.25;

/// With this much for streams, every one of a class up to N = 20 is built only once.
const ROOMY_STREAMS: f64 = 48.0 * MB;

/// Bytes, for the worst class.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Memory {
    /// What each thread needs at once: two lists, one of them under construction, and its tables.
    working: f64,
    /// The lists that a ring uses. Where they are not all kept, they are built again and again.
    slices: f64,
    streams: f64,
    /// The most that we take for each thread, unless it cannot work in less.
    allowance: f64,
}

impl Memory {
    pub(crate) fn new(job: &Job, sizes: &Sizes) -> Self {
        let size = job.plan.size();
        let allowance = match size {
            ..=24 => 256.0 * MB,
            25..=28 => 2000.0 * MB,
            _ => 8000.0 * MB,
        };
        let mut memory = Self { allowance, ..Self::default() };
        let rotations = f64::from(size.div_ceil(2));
        for (colours, axes) in sizes.0.iter().zip(&job.axes) {
            let sets = axes.iter().map(|axis| axis.len()).max().unwrap_or(0) as f64 + 16.0;
            let slice = |c: &ColourSizes| 9.0 * (MARGIN * c.slow.most + 8.0 * sets);
            let pool = |c: &ColourSizes| 12.0 * (MARGIN * c.slow.most + 64.0 * sets);
            let stream = |c: &ColourSizes| {
                (if c.fast.queens > 8 { 12.0 } else { 8.0 }) * (MARGIN * c.fast.most + 16.0 * sets)
            };
            let lists =
                colours.iter().map(|c| slice(c) + pool(c).max(stream(c))).fold(0.0, f64::max);
            let (tables, survivors) = (3.0 * 2.0 * sets * sets, 2.0 * MB + lists / 100.0);
            memory.working = memory.working.max(lists + tables + survivors);
            memory.slices = memory.slices.max(rotations * colours.iter().map(slice).sum::<f64>());
            // Neighbouring rings may have different streams.
            memory.streams =
                memory.streams.max(2.0 * rotations * colours.iter().map(stream).sum::<f64>());
        }
        memory
    }

    /// The least in which this many threads can count at all.
    pub(crate) fn least(&self, threads: usize) -> u64 {
        (OVERHEAD + threads as f64 * self.working) as u64
    }

    /// What to keep, within `limit` bytes in all.
    pub(crate) fn budget(&self, threads: usize, limit: u64) -> Budget {
        let room = (threads as f64 * self.allowance).min(limit as f64) - self.least(threads) as f64;
        let slices = self.slices.min(0.8 * room).max(0.0);
        let streams = self.streams.max(ROOMY_STREAMS).min(room - slices).max(0.0);
        Budget { streams: streams as usize, slices: slices as usize }
    }

    /// The most that a run with this budget takes.
    pub(crate) fn most(&self, threads: usize, budget: Budget) -> u64 {
        self.least(threads) + (budget.streams + budget.slices) as u64
    }
}
