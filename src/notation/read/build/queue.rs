//! The entries that are read and not yet taken. Those that may count from 0 or from 1 wait for a
//! later one to show which.

use std::collections::VecDeque;

use crate::notation::read::{Entry, ReadError};

/// The most rows that the waiting boards may have together.
const MOST_WAITING_ROWS: u64 = 100_000;

#[derive(Default)]
pub struct Queue {
    ready: VecDeque<Entry>,
    /// Each as it reads from 0 and from 1.
    waiting: Vec<[Entry; 2]>,
    waiting_rows: u64,
    /// Why the first of them waits.
    doubt: Option<ReadError>,
}

impl Queue {
    pub fn take(&mut self) -> Option<Entry> {
        self.ready.pop_front()
    }

    pub fn push(&mut self, entry: Entry) -> Result<(), ReadError> {
        if let Some(doubt) = self.doubt.take() {
            let base = entry.base.ok_or(doubt)?;
            let choose = |[from_0, from_1]: [Entry; 2]| if base == 0 { from_0 } else { from_1 };
            self.ready.extend(self.waiting.drain(..).map(choose));
        }
        self.ready.push_back(entry);
        Ok(())
    }

    pub fn hold(&mut self, readings: [Entry; 2], doubt: ReadError) -> Result<(), ReadError> {
        self.doubt.get_or_insert(doubt);
        self.waiting_rows += u64::from(readings[0].board.size());
        self.waiting.push(readings);
        if self.waiting_rows > MOST_WAITING_ROWS { self.finish() } else { Ok(()) }
    }

    /// Fails if any entry still waits.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.doubt.take().map_or(Ok(()), Err)
    }
}
