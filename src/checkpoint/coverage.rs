//! A set of unit numbers, at one bit each. Its size depends on N alone, not on the records.

use std::ops::Range;

#[derive(Debug, Default)]
pub(super) struct Coverage(Vec<u64>);

impl Coverage {
    /// Adds these numbers. Those that it already had go into `again`.
    pub(super) fn insert(&mut self, numbers: Range<u64>, again: &mut Self) {
        for (place, mask) in words(numbers) {
            let word = self.word_mut(place);
            if *word & mask != 0 {
                *again.word_mut(place) |= *word & mask;
            }
            *word |= mask;
        }
    }

    pub(super) fn len(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub(super) fn remove(&mut self, numbers: Range<u64>) {
        for (place, mask) in words(numbers) {
            *self.word_mut(place) &= !mask;
        }
    }

    pub(super) fn has_any(&self, numbers: Range<u64>) -> bool {
        self.first(numbers, true).is_some()
    }

    pub(super) fn has_all(&self, numbers: Range<u64>) -> bool {
        self.first(numbers, false).is_none()
    }

    /// The stretches of these numbers that it has, or else those that it lacks.
    pub(super) fn stretches(
        &self,
        mut numbers: Range<u64>,
        present: bool,
    ) -> impl Iterator<Item = Range<u64>> {
        std::iter::from_fn(move || {
            let start = self.first(numbers.clone(), present)?;
            numbers.start = self.first(start..numbers.end, !present).unwrap_or(numbers.end);
            Some(start..numbers.start)
        })
    }

    fn first(&self, numbers: Range<u64>, present: bool) -> Option<u64> {
        words(numbers).find_map(|(place, mask)| {
            let word = self.0.get(place).copied().unwrap_or(0);
            let found = mask & if present { word } else { !word };
            if found == 0 {
                return None;
            }
            Some(64 * place as u64 + u64::from(found.trailing_zeros()))
        })
    }

    fn word_mut(&mut self, place: usize) -> &mut u64 {
        if place >= self.0.len() {
            self.0.resize(place + 1, 0);
        }
        &mut self.0[place]
    }
}

/// Each word that these numbers touch, with the mask of their bits in it.
fn words(numbers: Range<u64>) -> impl Iterator<Item = (usize, u64)> {
    (numbers.start / 64..numbers.end.div_ceil(64)).map(move |place| {
        let from =
            |number: u64| u64::MAX.unbounded_shl(number.saturating_sub(64 * place).min(64) as u32);
        (place as usize, from(numbers.start) & !from(numbers.end))
    })
}
