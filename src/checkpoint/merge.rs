//! The total of a count, from the files of its shards.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::archive::{Archive, Source};
use super::coverage::Coverage;
use super::deal;
use super::error::CheckpointError;
use super::notes::{Damage, Effort};
use super::shard::Shard;
use super::tally::Tally;
use crate::count::method::Job;
use crate::count::within_factorial;
use crate::{Cancel, Puzzle};

/// Missing units may have no load, but an unfinished count must not seem to be done.
const NEARLY_DONE: f64 = 0.999_999;

/// What a set of checkpoint files holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Merged {
    /// What was counted. Files know only the open squares, so all others are blocked in it.
    pub puzzle: Puzzle,
    /// The number of solutions, if every unit is accounted for.
    pub total: Option<u128>,
    /// Into how many shards the count was split. If the files differ, it is what most of them say.
    pub shards: u32,
    /// The shards, of that many, that are absent or unfinished. None, if there is a total.
    pub missing: Vec<Shard>,
    /// Roughly what part of the work is done, from 0 to 1. It is 1 only if there is a total.
    pub fraction: f64,
    /// How many unit numbers the count has.
    pub units: u64,
    /// How many of them were done more than once.
    pub repeated_units: u64,
    /// How many intact records were read.
    pub records: u64,
    /// The lines that were left out because they are damaged.
    pub damage: Vec<Damage>,
    /// What the runs were made with, and how long they took.
    pub efforts: Vec<Effort>,
}

/// Adds up the files, having proved that each unit is counted exactly once.
///
/// The files are streamed and never changed, so counts may still be writing to them. Memory does
/// not grow with their length.
///
/// # Errors
/// If a file cannot be read, is no checkpoint, or belongs to another board than the first; if
/// work that was done twice gave different values; or if the total is above N!. Missing work is not an error.
pub fn merge(paths: &[impl AsRef<Path>], cancel: &Cancel) -> Result<Merged, CheckpointError> {
    let mut tally = Tally::new(&Source::all(paths), cancel, |_| true)?;
    let units = tally.archive.job.plan.len();
    // While shards are still to come, they may well untangle the rest.
    if tally.covered.len() == units {
        tally.uncover_tangles();
    }
    let Tally { archive, covered, sum, records, repeated, .. } = tally;
    let shards = usual_shard_count(&archive);

    let mut total = None;
    let mut missing = Vec::new();
    let mut fraction = 1.0;
    if covered.len() == units {
        total = Some(within_factorial(archive.puzzle.size(), sum)?);
    } else {
        missing = unfinished_shards(&archive.job, shards, &covered);
        fraction = deal::share(&archive.job, &covered).min(NEARLY_DONE);
    }
    Ok(Merged {
        total,
        shards,
        missing,
        fraction,
        units,
        repeated_units: repeated,
        records,
        efforts: archive.efforts(),
        damage: archive.damage,
        puzzle: archive.puzzle,
    })
}

/// The number of shards that most of the files name.
fn usual_shard_count(archive: &Archive<'_>) -> u32 {
    let mut votes = BTreeMap::<u32, usize>::new();
    for file in &archive.files {
        *votes.entry(file.shard.count()).or_default() += 1;
    }
    votes.into_iter().max_by_key(|&(_, files)| files).map_or(1, |(count, _)| count)
}

/// Those of so many shards that have a unit which is not covered, in order.
fn unfinished_shards(job: &Job, shards: u32, covered: &Coverage) -> Vec<Shard> {
    let mut unfinished = BTreeSet::new();
    for chunk in deal::chunks(job, shards) {
        if !covered.has_all(chunk.numbers) {
            unfinished.extend(Shard::new(chunk.shard, shards));
        }
    }
    unfinished.into_iter().collect()
}
