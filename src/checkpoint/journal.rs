//! Appending to a checkpoint file, so that a crash at any moment loses next to nothing.

use std::io::{self, Write};
use std::time::{Duration, Instant, SystemTime};

use super::line::{Line, Runner, Seal};
use crate::count::Record;

/// A record goes to the system at once, which is enough against a kill. It reaches the disk, which
/// a power cut asks for, within about this time.
const SYNC_TIME: Duration = Duration::from_millis(500);

/// How often a run notes its time, so that one that is killed has noted nearly all of it.
const NOTE_TIME: Duration = Duration::from_secs(10);

/// Where lines are kept.
pub(super) trait Disk: Write {
    /// Returns once all that was written would outlast a power cut.
    fn sync(&mut self) -> io::Result<()>;
}

/// The lines of one run. It must not be used after an error, which may have left half a line.
pub(super) struct Journal<D> {
    disk: D,
    seal: Seal,
    began: Instant,
    noted: Instant,
    /// When the oldest line that is not yet synced was written.
    unsynced: Option<Instant>,
}

impl<D: Disk> Journal<D> {
    pub(super) fn begin(disk: D, seal: Seal, runner: Runner, now: Instant) -> io::Result<Self> {
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let mut journal = Self { disk, seal, began: now, noted: now, unsynced: None };
        journal.write(&Line::Run { started, runner }, now)?;
        Ok(journal)
    }

    /// Takes a finished record, or only the news that time has passed.
    pub(super) fn advance(&mut self, record: Option<Record>, now: Instant) -> io::Result<()> {
        if let Some(record) = record {
            self.write(&Line::Record(record), now)?;
            if now - self.noted >= NOTE_TIME {
                self.note_time(now)?;
            }
        }
        if self.unsynced.is_some_and(|since| now - since >= SYNC_TIME) {
            self.unsynced = None;
            self.disk.sync()?;
        }
        Ok(())
    }

    pub(super) fn end(mut self, now: Instant) -> io::Result<()> {
        self.note_time(now)?;
        self.disk.sync()
    }

    fn note_time(&mut self, now: Instant) -> io::Result<()> {
        self.noted = now;
        self.write(&Line::Time(now - self.began), now)
    }

    fn write(&mut self, line: &Line, now: Instant) -> io::Result<()> {
        self.unsynced.get_or_insert(now);
        self.disk.write_all(self.seal.close(&line.text()).as_bytes())
    }
}
