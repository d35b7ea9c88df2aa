//! The placements that no cluster has yet, bit-sliced on the diagonals that clusters may share.

use super::costs::Costs;
use crate::count::lists::placements::Placements;
use crate::count::lists::transpose::planes_of;
use crate::count::method::ColumnSets;
use crate::count::method::quarter::{Diagonals, line_up};

/// A selection from the pool is a slice of words, with a bit for each placement.
pub(super) struct Pool {
    pub(super) placements: Vec<Diagonals>,
    /// Where each column set's placements end.
    ends: Vec<usize>,
    pub(super) left: Vec<u64>,
    /// For each of the costs' diagonals, the placements that take it.
    holders: Vec<u64>,
}

impl Pool {
    #[inline(always)]
    pub(super) fn new(source: &Placements, sets: ColumnSets<'_>, costs: &Costs) -> Self {
        let mut placements = vec![];
        let mut ends = Vec::with_capacity(sets.all.len());
        let mut room = vec![];
        for &set in sets.all {
            let found = source.get(set, &mut room).iter();
            placements.extend(found.map(|placement| line_up(placement.diagonals, sets.parity)));
            ends.push(placements.len());
        }
        let mut pool = Self { placements, ends, left: vec![], holders: vec![] };
        pool.slice(costs);
        pool
    }

    /// Every search reads the whole pool, so a large one drops its gaps once they are a third of it.
    #[inline(always)]
    pub(super) fn shrink(&mut self, costs: &Costs) {
        let left: usize = self.left.iter().map(|word| word.count_ones() as usize).sum();
        if self.placements.len() < 1 << 15 || 3 * left > 2 * self.placements.len() {
            return;
        }
        let mut start = 0;
        let mut kept = 0;
        for end in &mut self.ends {
            for place in start..*end {
                self.placements[kept] = self.placements[place];
                kept += (self.left[place / 64] >> (place % 64) & 1) as usize;
            }
            start = std::mem::replace(end, kept);
        }
        self.placements.truncate(kept);
        self.slice(costs);
    }

    /// Makes the planes, with every placement left.
    #[inline(always)]
    fn slice(&mut self, costs: &Costs) {
        let len = self.placements.len();
        self.placements.resize((len + 1).next_multiple_of(512), 0);
        let words = self.placements.len() / 64;
        self.left = vec![0; words];
        self.left[..len / 64].fill(u64::MAX);
        self.left[len / 64] = !(u64::MAX << (len % 64));
        self.holders.resize(words * costs.diagonals.len(), 0);
        if self.holders.is_empty() {
            return;
        }
        for (first, eight) in (0..).step_by(8).zip(self.placements.as_chunks::<512>().0) {
            let planes = planes_of(|place| eight[place]);
            for (holders, &(bit, _)) in self.holders.chunks_exact_mut(words).zip(&costs.diagonals) {
                holders[first..first + 8].copy_from_slice(&planes[bit]);
            }
        }
    }

    /// Selects what is left of the column sets from this one on.
    #[inline(always)]
    pub(super) fn select_from(&self, set: usize, selected: &mut Vec<u64>) {
        let start = set.checked_sub(1).map_or(0, |before| self.ends[before]);
        selected.clone_from(&self.left);
        selected[..start / 64].fill(0);
        selected[start / 64] &= u64::MAX << (start % 64);
    }

    /// The placements that take the costs' `nth` diagonal.
    #[inline(always)]
    pub(super) fn holders(&self, nth: usize) -> &[u64] {
        &self.holders[nth * self.left.len()..][..self.left.len()]
    }

    /// Counts the selected placements of each column set.
    #[inline(always)]
    pub(super) fn count_by_set(
        &self,
        selected: &[u64],
        before: &mut Vec<usize>,
        counts: &mut [usize],
    ) {
        before.resize(selected.len(), 0);
        let mut sum = 0;
        let mut last = 0;
        for (before, word) in before.iter_mut().zip(selected) {
            *before = sum;
            sum += word.count_ones() as usize;
        }
        for (count, &end) in counts.iter_mut().zip(&self.ends) {
            let so_far = before[end / 64]
                + (selected[end / 64] & !(u64::MAX << (end % 64))).count_ones() as usize;
            *count = so_far - last;
            last = so_far;
        }
    }

    pub(super) fn largest_set(&self) -> usize {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(start, end)| end - start).fold(0, usize::max)
    }
}
