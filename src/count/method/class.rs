//! How the queens divide among the four quarters, and the sets of lines that each division allows.

use super::sets::{complement, necklace, of_size, reverse, width_of_half};

/// The solutions with a given number of queens in each quarter.
///
/// By the parity law, the queens of one colour take as many even rows as even columns;
/// they take as many odd ones too, or one fewer if N is odd.
#[derive(Debug)]
pub(crate) struct Class {
    /// The halves that such a set of rows or columns can have: the even ones, then the odd ones.
    pub(crate) halves: [Halves; 2],
}

/// The sets of even (or of odd) lines that the unit's own colour can take, in order of key.
#[derive(Debug)]
pub(crate) struct Halves {
    pub(crate) width: u32,
    pub(crate) sets: Vec<u32>,
    pub(crate) keys: Vec<u32>,
}

impl Class {
    /// The own colour has `queens` even rows. Without `keyed`, every key is 0.
    pub(crate) fn new(size: u32, queens: u32, keyed: bool) -> Self {
        let even = Halves::new(size, 0, queens, keyed);
        let odd = Halves::new(size, 1, queens - size % 2, keyed);
        Self { halves: [even, odd] }
    }
}

impl Halves {
    fn new(size: u32, parity: u32, members: u32, keyed: bool) -> Self {
        let width = width_of_half(size, parity);
        let key_of = |set: u32| if keyed { key(size, parity, set) } else { 0 };
        let mut keyed_sets: Vec<_> =
            of_size(members, width).map(|set| (key_of(set), set)).collect();
        keyed_sets.sort_unstable();
        let (keys, sets) = keyed_sets.into_iter().unzip();
        Self { width, sets, keys }
    }

    /// How many of the sets have at most this key.
    pub(crate) fn up_to(&self, key: u32) -> usize {
        self.keys.partition_point(|&other| other <= key)
    }
}

/// A number that no flip, mirror or rotation changes: the smallest mask that they can make of the
/// half. The key of a whole set of rows or columns is the larger of its halves' keys.
pub(crate) fn key(size: u32, parity: u32, half: u32) -> u32 {
    // On an odd board only the even half has a key.
    if size % 2 == 1 && parity == 1 {
        return 0;
    }
    let width = size.div_ceil(2);
    let bracelet = |set: u32| necklace(set, width).min(necklace(reverse(set, width), width));
    // The mirror of an even board swaps the colours, which may have equally many queens.
    let is_balanced = size.is_multiple_of(2) && 2 * half.count_ones() == width;
    if is_balanced { bracelet(half).min(bracelet(complement(half, width))) } else { bracelet(half) }
}
