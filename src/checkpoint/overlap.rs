//! Work that was done more than once.
//!
//! Two runs cut the same units into records at different places. Let S(x) be the sum of the units
//! below x: a record then says that S(end) − S(start) is its value. So records are the edges of a
//! graph. They agree if S can be fitted to every edge, and a stretch has a known sum if a path
//! leads from its start to its end.

use std::collections::HashMap;
use std::ops::Range;

use super::archive::Entry;

/// Records that overlap each other, directly or through others.
#[derive(Debug, Default)]
pub(super) struct Cluster {
    entries: Vec<Entry>,
    pub(super) numbers: Range<u64>,
}

/// S at one boundary.
#[derive(Clone, Copy)]
struct Level {
    /// The boundary from which it is measured.
    origin: u64,
    sum: i128,
    /// The record that it was reached by.
    by: Entry,
}

impl Cluster {
    /// Whether this record, which starts no earlier than any before it, belongs to the cluster.
    pub(super) fn takes(&self, entry: &Entry) -> bool {
        self.entries.is_empty() || entry.start < self.numbers.end
    }

    pub(super) fn push(&mut self, entry: Entry) {
        self.entries.push(entry);
        self.numbers = self.entries[0].start..self.numbers.end.max(entry.end);
    }

    /// The sum of the cluster's units, if its records settle that; or two records that disagree.
    pub(super) fn sum(&self) -> Result<Option<u128>, [Entry; 2]> {
        let Some(first) = self.entries.first() else { return Ok(Some(0)) };
        let mut edges: HashMap<u64, Vec<&Entry>> = HashMap::new();
        for entry in &self.entries {
            edges.entry(entry.start).or_default().push(entry);
            edges.entry(entry.end).or_default().push(entry);
        }
        let mut levels = HashMap::new();
        for &by in &self.entries {
            if !levels.contains_key(&by.start) {
                spread(Level { origin: by.start, sum: 0, by }, &edges, &mut levels)?;
            }
        }
        let last = levels[&self.numbers.end];
        (last.origin == self.numbers.start)
            .then(|| u128::try_from(last.sum).map_err(|_| [*first, last.by]))
            .transpose()
    }
}

/// Gives a level to every boundary that can be reached from the origin.
fn spread(
    origin: Level,
    edges: &HashMap<u64, Vec<&Entry>>,
    levels: &mut HashMap<u64, Level>,
) -> Result<(), [Entry; 2]> {
    levels.insert(origin.origin, origin);
    let mut pending = vec![(origin.origin, 0)];
    while let Some((here, sum)) = pending.pop() {
        for &&by in &edges[&here] {
            let (there, sum) = match by.start == here {
                true => (by.end, sum + by.value.cast_signed()),
                false => (by.start, sum - by.value.cast_signed()),
            };
            let level = levels.entry(there).or_insert_with(|| {
                pending.push((there, sum));
                Level { sum, by, ..origin }
            });
            if level.sum != sum {
                return Err([level.by, by]);
            }
        }
    }
    Ok(())
}
