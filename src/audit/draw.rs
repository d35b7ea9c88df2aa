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
    kept: BTreeMap<(u64, u64, u64, u128), Entry>,
}

impl Draw {
    pub(super) fn new(seed: u64, size: usize) -> Self {
        Self { seed, size, kept: BTreeMap::new() }
    }

    pub(super) fn offer(&mut self, entry: Entry) {
        let mix = |number: u64| Random::new(number).next();
        let lot = mix(mix(mix(self.seed) ^ entry.start) ^ entry.end);
        self.kept.entry((lot, entry.start, entry.end, entry.value)).or_insert(entry);
        if self.kept.len() > self.size {
            self.kept.pop_last();
        }
    }

    /// In the order drawn.
    pub(super) fn into_entries(self) -> impl ExactSizeIterator<Item = Entry> {
        self.kept.into_values()
    }
}
