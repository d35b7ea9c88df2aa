//! Work that was done more than once.
//!
//! Two runs cut the same units into records at different places. Let S(x) be the sum of the units
//! below x: a record then says that S(end) − S(start) is its value. So records are the edges of a
//! graph. They agree if S can be fitted to every edge, and a stretch has a known sum if a path
//! leads from its start to its end. If they disagree, some cycle does not add up to 0.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use super::archive::Entry;

/// Records that overlap each other, directly or through others.
#[derive(Debug, Default)]
pub(super) struct Cluster {
    entries: Vec<Entry>,
    pub(super) numbers: Range<u64>,
}

/// The records that a path takes forwards, and those that it takes backwards. Neither is empty.
pub(super) type Conflict = [Vec<Entry>; 2];

/// S at one boundary.
#[derive(Clone, Copy)]
struct Level {
    /// The boundary from which it is measured.
    origin: u64,
    sum: i128,
    /// How many records lead here from the origin, and the last of them.
    steps: usize,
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

    /// The sum of the cluster's units, if its records settle that.
    pub(super) fn sum(&self) -> Result<Option<u128>, Conflict> {
        if self.entries.is_empty() {
            return Ok(Some(0));
        }
        let mut edges: HashMap<u64, Vec<&Entry>> = HashMap::new();
        for entry in &self.entries {
            edges.entry(entry.start).or_default().push(entry);
            edges.entry(entry.end).or_default().push(entry);
        }
        let mut levels = HashMap::new();
        for &by in &self.entries {
            if !levels.contains_key(&by.start) {
                spread(Level { origin: by.start, sum: 0, steps: 0, by }, &edges, &mut levels)?;
            }
        }
        let last = levels[&self.numbers.end];
        if last.origin != self.numbers.start {
            return Ok(None);
        }
        match u128::try_from(last.sum) {
            Ok(sum) => Ok(Some(sum)),
            Err(_) => Err(path(&levels, last.origin, self.numbers.end)),
        }
    }
}

/// Gives a level to every boundary that can be reached from the origin, the nearest first.
fn spread(
    origin: Level,
    edges: &HashMap<u64, Vec<&Entry>>,
    levels: &mut HashMap<u64, Level>,
) -> Result<(), Conflict> {
    levels.insert(origin.origin, origin);
    let mut pending = VecDeque::from([(origin.origin, origin)]);
    while let Some((here, Level { sum, steps, .. })) = pending.pop_front() {
        for &&by in &edges[&here] {
            let is_forwards = by.start == here;
            let there = if is_forwards { by.end } else { by.start };
            let value = by.value.cast_signed();
            let sum = if is_forwards { sum + value } else { sum - value };
            let level = levels.entry(there).or_insert_with(|| {
                let level = Level { sum, steps: steps + 1, by, ..origin };
                pending.push_back((there, level));
                level
            });
            if level.sum != sum {
                let mut cycle = path(levels, by.end, by.start);
                cycle[0].push(by);
                return Err(cycle);
            }
        }
    }
    Ok(())
}

/// The records that gave two boundaries their levels, as far back as they differ.
fn path(levels: &HashMap<u64, Level>, mut from: u64, mut to: u64) -> Conflict {
    let mut forwards = Vec::new();
    let mut backwards = Vec::new();
    // The path runs towards the origin from its first end, and away from it to its last. The end
    // that is further from the origin takes a step back, until they meet.
    while from != to {
        if levels[&to].steps > levels[&from].steps {
            let by = levels[&to].by;
            if by.end == to {
                forwards.push(by);
                to = by.start;
            } else {
                backwards.push(by);
                to = by.end;
            }
        } else {
            let by = levels[&from].by;
            if by.end == from {
                backwards.push(by);
                from = by.start;
            } else {
                forwards.push(by);
                from = by.end;
            }
        }
    }
    [forwards, backwards]
}
