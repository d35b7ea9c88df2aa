//! A compact set of solutions.

use std::hash::{BuildHasher, RandomState};

/// The solutions of one size met so far, each with a tag such as its line. They are kept whole, so
/// a repeat is certain: 16 bytes each up to N = 16, and up to 32 more unless they come in order.
#[derive(Clone, Debug)]
pub(super) struct Seen {
    column_bits: u32,
    key_words: usize,
    /// For each solution, its packed columns and then its tag.
    records: Vec<u64>,
    /// A hash table of record numbers. It stays empty while the solutions come in order.
    slots: Vec<usize>,
    hasher: RandomState,
    key: Vec<u64>,
}

const FREE: usize = usize::MAX;

impl Seen {
    /// An empty set for solutions of this size.
    pub fn new(size: u32) -> Self {
        let column_bits = (size.max(2) - 1).ilog2() + 1;
        let key_words = size.div_ceil(u64::BITS / column_bits) as usize;
        Self {
            column_bits,
            key_words,
            records: Vec::new(),
            slots: Vec::new(),
            hasher: RandomState::new(),
            key: Vec::new(),
        }
    }

    /// How many different solutions it holds.
    pub fn len(&self) -> usize {
        self.records.len() / (self.key_words + 1)
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// Adds the solution with these columns, or else gives the tag that it has.
    ///
    /// # Panics
    /// It may, if the columns are of another size.
    pub fn insert(&mut self, columns: impl IntoIterator<Item = u32>, tag: u64) -> Option<&mut u64> {
        self.pack(columns);
        let count = self.len();
        if !self.slots.is_empty() || count > 0 && self.key_of(count - 1) >= &self.key[..] {
            self.make_room();
            let slot = self.slot_of(&self.key);
            match self.slots[slot] {
                FREE => self.slots[slot] = count,
                record => return Some(&mut self.records[(record + 1) * (self.key_words + 1) - 1]),
            }
        }
        self.records.reserve(self.key_words + 1);
        self.records.extend(&self.key);
        self.records.push(tag);
        None
    }

    /// Whether it holds the solution with these columns. The first call builds an index.
    ///
    /// # Panics
    /// It may, if the columns are of another size.
    pub fn contains(&mut self, columns: impl IntoIterator<Item = u32>) -> bool {
        self.pack(columns);
        self.make_room();
        self.slots[self.slot_of(&self.key)] != FREE
    }

    /// Keys sort as their solutions do.
    fn pack(&mut self, columns: impl IntoIterator<Item = u32>) {
        self.key.clear();
        let mut word = 0;
        let mut used = 0;
        for column in columns {
            if used + self.column_bits > u64::BITS {
                self.key.push(word);
                word = 0;
                used = 0;
            }
            word = word << self.column_bits | u64::from(column);
            used += self.column_bits;
        }
        if used > 0 {
            self.key.push(word);
        }
        assert_eq!(self.key.len(), self.key_words, "the columns are of another size");
    }

    fn key_of(&self, record: usize) -> &[u64] {
        &self.records[record * (self.key_words + 1)..][..self.key_words]
    }

    /// The slot that holds this key, or else the free one where it belongs.
    fn slot_of(&self, key: &[u64]) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = self.hasher.hash_one(key) as usize & mask;
        while self.slots[slot] != FREE && self.key_of(self.slots[slot]) != key {
            slot = (slot + 1) & mask;
        }
        slot
    }

    /// Keeps the table at most half full.
    fn make_room(&mut self) {
        let needed = 2 * (self.len() + 1);
        if self.slots.len() < needed {
            self.slots = vec![FREE; needed.next_power_of_two()];
            for record in 0..self.len() {
                let slot = self.slot_of(self.key_of(record));
                self.slots[slot] = record;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::Seen;

    #[test]
    fn the_set_of_solutions_agrees_with_a_map() {
        let mut random = fastrand::Rng::with_seed(1);
        for size in [0, 1, 5, 16, 17, 40] {
            let mut draw = || (0..size).map(|_| random.u32(..size)).collect::<Vec<_>>();
            let mut pool: Vec<_> = (0..300).map(|_| draw()).collect();
            pool[..100].sort();
            let mut seen = Seen::new(size);
            let mut map = HashMap::new();
            for (tag, columns) in (0..).zip(pool.iter().chain(&pool)) {
                let first = *map.entry(columns).or_insert(tag);
                let earlier = seen.insert(columns.clone(), tag).copied();
                assert_eq!(earlier, (first != tag).then_some(first));
            }
            assert_eq!(seen.len(), map.len());
        }
    }
}
