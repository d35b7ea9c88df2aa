//! The column sets along one side of a unit's tables.

use std::ops::Range;

use super::sets::{complement, reverse};
use super::{Class, OpenSquares, Unit};

/// The even (or the odd) halves of the own colour's columns, in order of key. Both colours' tables
/// use these places: the other colour has the complement of each set.
#[derive(Debug)]
pub(crate) struct Axis {
    pub(crate) width: u32,
    sets: Vec<u32>,
    keys: Vec<u32>,
    /// This many sets, the first, also stand for their mirror images.
    paired: usize,
}

impl Axis {
    pub(super) fn new(class: &Class, parity: usize, squares: &OpenSquares) -> Self {
        let halves = &class.halves[parity];
        // The mirror of an odd board keeps colours, rows and keys, so one of each pair will do.
        let mirrored = parity == 1 && squares.size() % 2 == 1 && squares.keep_the_mirror();
        let (width, mut sets, mut keys) = (halves.width, halves.sets.clone(), halves.keys.clone());
        let mut paired = 0;
        if mirrored {
            sets.retain(|&set| set <= reverse(set, width));
            sets.sort_by_key(|&set| set == reverse(set, width));
            paired = sets.partition_point(|&set| set != reverse(set, width));
            // Every key on this axis is 0.
            keys.truncate(sets.len());
        }
        Self { width, sets, keys, paired }
    }

    /// How many of the sets have a key below this one.
    pub(crate) fn below(&self, key: u32) -> usize {
        self.keys.partition_point(|&other| other < key)
    }

    /// How many of the sets have at most this key.
    pub(crate) fn up_to(&self, key: u32) -> usize {
        self.below(key + 1)
    }

    /// The sets as one colour or the other takes them.
    pub(crate) fn sets(&self, own: bool) -> impl ExactSizeIterator<Item = u32> + '_ {
        self.sets.iter().map(move |&set| if own { set } else { complement(set, self.width) })
    }
}

/// How often each cell of a unit's tables counts. A table has a line for each odd column set, and
/// in it a cell for each even one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights {
    pub(crate) lines: usize,
    pub(crate) cells: usize,
    /// The cells before this one have a key below the unit's.
    pub(crate) doubled_cells: usize,
    /// The lines before this one form the first band, and the rest the second.
    pub(crate) first_band: usize,
    /// For each band, the weight of its doubled cells and of the others.
    pub(crate) times: [[u32; 2]; 2],
}

impl Weights {
    pub(super) fn new(unit: &Unit, [even, odd]: &[Axis; 2]) -> Self {
        let (first_band, times) = match unit.size % 2 {
            // The columns' key is below the unit's if both halves' keys are.
            0 => (odd.below(unit.key), [[2, 1], [1, 1]]),
            // The even half alone gives the key, and a line may stand for its mirror image too.
            _ => (odd.paired, [[4, 2], [2, 1]]),
        };
        Self {
            lines: odd.up_to(unit.key),
            cells: even.up_to(unit.key),
            doubled_cells: even.below(unit.key),
            first_band,
            times: times.map(|band| band.map(|times| times * unit.weight)),
        }
    }

    pub(crate) fn bands(&self) -> [(Range<usize>, [u32; 2]); 2] {
        [(0..self.first_band, self.times[0]), (self.first_band..self.lines, self.times[1])]
    }
}
