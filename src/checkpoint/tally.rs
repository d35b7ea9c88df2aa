//! Adding up records, so that each unit counts exactly once.

use std::ops::Range;

use super::archive::{Archive, Entry, Source};
use super::coverage::Coverage;
use super::error::CheckpointError;
use super::overlap::{Cluster, Conflict};
use crate::Cancel;

/// How many overlapping records are sorted at a time. Twice as many are held, at 48 bytes each.
const BATCH: usize = if cfg!(test) { 5 } else { 1 << 21 };

#[derive(Debug)]
pub(super) struct Tally<'a> {
    pub(super) archive: Archive<'a>,
    /// The units that some record has.
    pub(super) covered: Coverage,
    /// Covered stretches whose records overlap in such a way that they cannot be added.
    pub(super) tangled: Vec<Range<u64>>,
    /// Of the units that are covered and not tangled.
    pub(super) sum: u128,
    pub(super) records: u64,
    /// How many units several records have.
    pub(super) repeated: u64,
}

impl<'a> Tally<'a> {
    /// Adds up the `wanted` records. That takes one reading, unless some of them overlap.
    pub(super) fn new(
        sources: &[Source<'a>],
        cancel: &Cancel,
        wanted: impl Fn(&Entry) -> bool,
    ) -> Result<Self, CheckpointError> {
        let mut covered = Coverage::default();
        let mut again = Coverage::default();
        let mut sum = 0u128;
        let mut records = 0;
        let archive = Archive::read(sources, cancel, |entry| {
            if wanted(&entry) {
                covered.insert(entry.numbers(), &mut again);
                // Only overlapping records can wrap this, and they are taken out again.
                sum = sum.wrapping_add(entry.value);
                records += 1;
            }
        })?;
        let repeated = again.len();
        let mut tally = Self { archive, covered, tangled: vec![], sum, records, repeated };
        if repeated > 0 {
            tally.recount(cancel, |entry| wanted(entry) && again.has_any(entry.numbers()))?;
        }
        Ok(tally)
    }

    /// Takes the overlapping records out of the sum, and puts in what they agree on.
    fn recount(
        &mut self,
        cancel: &Cancel,
        overlaps: impl Fn(&Entry) -> bool,
    ) -> Result<(), CheckpointError> {
        let mut cluster = Cluster::default();
        let mut last: Option<Entry> = None;
        loop {
            let is_new = |entry: &Entry| last.is_none_or(|last| *entry > last);
            let batch = self.first_batch(cancel, |entry| is_new(entry) && overlaps(entry))?;
            for &entry in &batch {
                if !cluster.takes(&entry) {
                    self.add(&std::mem::take(&mut cluster))?;
                }
                cluster.push(entry);
                self.sum = self.sum.wrapping_sub(entry.value);
            }
            if batch.len() < BATCH {
                return self.add(&cluster);
            }
            last = batch.last().copied();
        }
    }

    /// The first [`BATCH`] of the chosen records, in order.
    fn first_batch(
        &self,
        cancel: &Cancel,
        chosen: impl Fn(&Entry) -> bool,
    ) -> Result<Vec<Entry>, CheckpointError> {
        let mut batch = vec![];
        let mut bound = None;
        self.archive.read_again(cancel, |entry| {
            if bound.is_none_or(|bound| entry < bound) && chosen(&entry) {
                batch.push(entry);
            }
            if batch.len() == 2 * BATCH {
                let (_, first_left_out, _) = batch.select_nth_unstable(BATCH);
                bound = Some(*first_left_out);
                batch.truncate(BATCH);
            }
        })?;
        batch.sort_unstable();
        batch.truncate(BATCH);
        Ok(batch)
    }

    fn add(&mut self, cluster: &Cluster) -> Result<(), CheckpointError> {
        match cluster.sum() {
            Ok(Some(sum)) => self.sum = self.sum.wrapping_add(sum),
            Ok(None) => self.tangled.push(cluster.numbers.clone()),
            Err(sides) => return Err(self.conflict(sides)),
        }
        Ok(())
    }

    fn conflict(&self, mut sides: Conflict) -> CheckpointError {
        let spans = sides.iter().flatten().map(Entry::numbers);
        let units = spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default();
        let order = |entry: &Entry| (entry.file, entry.line);
        for side in sides.iter_mut() {
            side.sort_by_key(order);
        }
        sides.sort_by_key(|side| order(&side[0]));
        let sides: [Vec<_>; 2] =
            sides.map(|side| side.iter().map(|entry| self.archive.place(entry)).collect());
        let places = sides.each_ref().map(|side| side[0].clone());
        CheckpointError::Conflict { units, places, sides: Box::new(sides) }
    }

    /// Leaves as covered only the units that are in the sum.
    pub(super) fn uncover_tangles(&mut self) {
        for numbers in self.tangled.drain(..) {
            self.covered.remove(numbers);
        }
    }
}
