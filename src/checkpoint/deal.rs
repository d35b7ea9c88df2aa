//! Dealing a count's units to its shards.
//!
//! Neighbouring units share tables and lists, so a shard should get long runs of them. But no
//! formula knows their cost well, so it should also get some from everywhere. The units are
//! therefore cut into chunks of equal estimated load, and these are dealt in a few rounds, back
//! and forth. Every machine and release must deal alike: this uses only whole numbers, and is part
//! of the file format.

use std::ops::Range;

use super::coverage::Coverage;
use crate::count::method::{Job, Unit};

/// How many chunks a shard gets. A puzzle needs more, as the loads know nothing of its squares.
const ROUNDS: u64 = 24;
const PUZZLE_ROUNDS: u64 = 64;

/// Consecutive numbers that are dealt to one shard.
pub(super) struct Chunk {
    /// The shard's index.
    pub(super) shard: u32,
    pub(super) numbers: Range<u64>,
}

/// Units with consecutive numbers and the same load.
struct Run {
    numbers: Range<u64>,
    load: u64,
}

impl Run {
    fn load_of(&self, numbers: &Range<u64>) -> u64 {
        (numbers.end - numbers.start) * self.load
    }
}

/// Every chunk that has a number, in order.
pub(super) fn chunks(job: &Job, shards: u32) -> impl Iterator<Item = Chunk> {
    let rounds = if job.plan.is_symmetric() { ROUNDS } else { PUZZLE_ROUNDS };
    let shards = u64::from(shards);
    let units = job.plan.len();
    // A lone shard gets one chunk, for which the loads need not be added up.
    let mut chunks = 1;
    let mut total: u64 = 0;
    if shards > 1 {
        chunks = rounds * shards;
        total = runs(job).map(|run| run.load_of(&run.numbers)).sum();
    }
    let mut runs = runs(job).peekable();
    let mut before = 0;
    let mut start = 0;
    // The least number below which the load reaches this much.
    let mut reach = move |load: u64| {
        while let Some(run) = runs.next_if(|run| before + run.load_of(&run.numbers) < load) {
            before += run.load_of(&run.numbers);
        }
        runs.peek().map_or(units, |run| run.numbers.start + (load - before).div_ceil(run.load))
    };
    (0..chunks).filter_map(move |chunk| {
        let next = chunk + 1;
        let end = if next == chunks { units } else { reach((total * next).div_ceil(chunks)) };
        let round = chunk / shards;
        let place = chunk % shards;
        let shard = if round % 2 == 0 { place } else { shards - 1 - place };
        let numbers = start..end;
        start = end;
        if numbers.is_empty() { None } else { Some(Chunk { shard: shard as u32, numbers }) }
    })
}

/// What part of the load is covered.
pub(super) fn share(job: &Job, covered: &Coverage) -> f64 {
    let mut done = 0;
    let mut total = 0;
    for run in runs(job) {
        total += run.load_of(&run.numbers);
        done += covered.stretches(run.numbers.clone(), true).map(|s| run.load_of(&s)).sum::<u64>();
    }
    done as f64 / total.max(1) as f64
}

/// The runs of all the units, in order. Numbers without a unit come only at the end of a ring, or
/// fill it.
fn runs(job: &Job) -> impl Iterator<Item = Run> {
    let plan = &job.plan;
    plan.segments().iter().flat_map(move |segment| {
        let Range { start, end } = segment.numbers;
        let step = if plan.is_symmetric() { plan.ring_length() } else { end - start };
        let load = plan.units(start..end).next().map_or(0, |(_, unit)| load(job, &unit));
        (start..end).step_by(step.max(1) as usize).filter_map(move |first| {
            let units = if plan.is_symmetric() {
                plan.units(first..first + step).count() as u64
            } else {
                step
            };
            if units == 0 { None } else { Some(Run { numbers: first..first + units, load }) }
        })
    })
}

/// A unit costs a little in any case, and the rest by the share of column sets that its key admits.
/// On large boards it costs more the more unevenly the queens divide between the colours.
/// `docs/checkpoint-format.md` fixes the numbers.
fn load(job: &Job, unit: &Unit) -> u64 {
    let halves = &job.plan.classes()[unit.class].halves;
    let admitted: u64 = halves.iter().map(|half| half.up_to(unit.key) as u64).product();
    let all: u64 = halves.iter().map(|half| half.sets.len() as u64).product();
    (12 + 64 * admitted / all) * u64::from(20 + unit.unevenness() * unit.size.saturating_sub(19))
}
