//! Choosing records at random from a stream.

use std::collections::BTreeMap;

use crate::checkpoint::Entry;
use crate::ground::Random;

/// Keeps the records whose lots are lowest. A lot depends only on the seed and on the record's
/// units, so the order of files and lines does not matter, and a larger sample begins with the
/// smaller one. Two records that claim the same are drawn once.
#[derive(Debug)]
pub(super) struct Draw {
    seed: u64,
    size: usize,
    kept: BTreeMap<Claim, Entry>,
}

/// What a record says, after its lot. Claims sort by these fields in turn.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    lot: u64,
    start: u64,
    end: u64,
    value: u128,
}

impl Draw {
    pub(super) fn new(seed: u64, size: usize) -> Self {
        Self { seed, size, kept: BTreeMap::new() }
    }

    pub(super) fn offer(&mut self, entry: Entry) {
        let mix = |number: u64| Random::new(number).next();
        let Entry { start, end, value, .. } = entry;
        let lot = mix(mix(mix(self.seed) ^ start) ^ end);
        self.kept.entry(Claim { lot, start, end, value }).or_insert(entry);
        if self.kept.len() > self.size {
            self.kept.pop_last();
        }
    }

    /// In the order drawn.
    pub(super) fn into_entries(self) -> impl ExactSizeIterator<Item = Entry> {
        self.kept.into_values()
    }
}
