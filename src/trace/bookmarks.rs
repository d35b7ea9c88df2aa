//! Evenly spaced copies of the search, so that a far step is paid for only once.

use std::collections::VecDeque;

use super::Cursor;

/// On reaching this many, every second one is dropped. That bounds the memory of any trace.
const MOST: usize = 1024;
const FIRST_SPACING: u64 = 1 << 16;
/// Enough for each student of a class to be at another place.
const MOST_STOPS: usize = 64;

/// Bookmark `i` is the search at step `1 + i * spacing`.
#[derive(Debug)]
pub(super) struct Bookmarks {
    cursors: Vec<Cursor>,
    spacing: u64,
    /// Where the latest long journeys ended or were cancelled. Without these, work that is given
    /// less time than it takes to get from one bookmark to the next would never get further.
    stops: VecDeque<Cursor>,
}

impl Bookmarks {
    pub(super) fn new(start: Cursor) -> Self {
        Self { cursors: vec![start], spacing: FIRST_SPACING, stops: VecDeque::new() }
    }

    /// The step that is to get the next bookmark.
    pub(super) fn due(&self) -> u64 {
        1 + self.cursors.len() as u64 * self.spacing
    }

    /// Keeps a copy, unless another thread came by first.
    pub(super) fn offer(&mut self, cursor: &Cursor) {
        if cursor.number() != self.due() {
            return;
        }
        self.cursors.push(cursor.clone());
        if self.cursors.len() == MOST {
            self.spacing *= 2;
            self.cursors.retain(|kept| (kept.number() - 1) % self.spacing == 0);
        }
    }

    /// Keeps the end of a journey, unless that would let later ones pass the bookmark that is due.
    pub(super) fn stop_at(&mut self, cursor: &Cursor) {
        if cursor.number() < self.due() {
            self.stops.truncate(MOST_STOPS - 1);
            self.stops.push_front(cursor.clone());
        }
    }

    /// The last copy that is early enough, or else the first.
    pub(super) fn last_that(&self, is_early: impl Fn(&Cursor) -> bool) -> &Cursor {
        let bookmark = &self.cursors[self.cursors.partition_point(&is_early).saturating_sub(1)];
        let stops = self.stops.iter().filter(|stop| is_early(stop));
        match stops.max_by_key(|stop| stop.number()) {
            Some(stop) if stop.number() > bookmark.number() => stop,
            _ => bookmark,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::trace::{Options, Trace};

    #[test]
    fn thinning_keeps_them_few_and_evenly_spaced() {
        let trace = Trace::new(&Puzzle::new(8).unwrap(), Options::default().all(true)).unwrap();
        let mut cursor = trace.start();
        let mut bookmarks = Bookmarks { spacing: 1, ..Bookmarks::new(cursor.clone()) };
        while cursor.advance() {
            bookmarks.offer(&cursor);
        }
        let numbers: Vec<u64> = bookmarks.cursors.iter().map(Cursor::number).collect();
        assert_eq!(numbers, (1..=cursor.number()).step_by(32).collect::<Vec<_>>());
    }
}
