//! A count that saves its work as it goes, and takes it up again.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::archive::{Entry, Source};
use super::cross_check::CrossCheck;
use super::error::CheckpointError;
use super::header::Header;
use super::journal::Journal;
use super::line::Runner;
use super::lock::Locked;
use super::notes::Damage;
use super::reader::without_holes;
use super::shard::Shard;
use super::sync::sync;
use super::tally::Tally;
use super::watched::Watched;
use crate::count::method::Job;
use crate::count::{CountError, Counter, within_factorial};
use crate::{Cancel, Puzzle};

/// An open checkpoint file, which no other process can open until this is dropped.
///
/// ```
/// use queens::checkpoint::{Checkpoint, Shard};
/// use queens::{Cancel, Puzzle, count::Counter};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("ten.txt");
/// let board = Puzzle::new(10)?;
/// let open = || Checkpoint::open(&path, &board, Shard::WHOLE, &Cancel::new());
/// assert_eq!(open()?.count(&Counter::new())?, 724);
/// assert!(open()?.is_finished());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Checkpoint {
    path: PathBuf,
    file: Locked,
    header: Header,
    job: Job,
    saved: Saved,
}

/// What the file held when it was opened.
#[derive(Debug, Default)]
struct Saved {
    done: Vec<Range<u64>>,
    todo: Vec<Range<u64>>,
    sum: u128,
    damage: Option<Damage>,
    /// In bytes, without a torn last line.
    length: u64,
}

impl Checkpoint {
    /// Locks the file and reads it, or creates it empty. `cancel` stops the reading.
    ///
    /// # Errors
    /// If the file is in use, is no checkpoint, belongs to another count or contradicts itself;
    /// it is then left as it was. Also if N is above 32, and on any failure of I/O.
    pub fn open(
        path: impl AsRef<Path>,
        puzzle: &Puzzle,
        shard: Shard,
        cancel: &Cancel,
    ) -> Result<Self, CheckpointError> {
        let path = path.as_ref();
        let job = Job::new(puzzle).ok_or(CountError::TooLarge(puzzle.size()))?;
        let header = Header::new(&job, shard);
        let file = Locked::open(path)?;
        let source = Source { path, held: Some(&file) };
        let ranges = shard.ranges(&job);
        let found = source.reader(u64::MAX)?.header()?;
        let saved = match found {
            Some(found) if found == header => Saved::read(source, &ranges, cancel)?,
            Some(found) => return Err(found.instead_of(&header, path)),
            None if is_unused(&file, &header) => Saved { todo: ranges, ..Saved::default() },
            None => return Err(CheckpointError::DamagedHeader(path.to_owned())),
        };
        Ok(Self { path: path.to_owned(), file, header, job, saved })
    }

    /// The file's damaged lines. Whatever work they alone held will be done again.
    pub fn damage(&self) -> Option<&Damage> {
        self.saved.damage.as_ref()
    }

    /// Whether the file already holds all the work.
    pub fn is_finished(&self) -> bool {
        self.saved.todo.is_empty() && self.saved.length > 0
    }

    /// Does the work that the file lacks, and returns the shard's subtotal, which for
    /// [`Shard::WHOLE`] is the total. The kernel is used even where search would be faster.
    ///
    /// # Errors
    /// If a write fails, or as for [`Counter::count`]. Either way the file can be resumed. Also if
    /// the sum is above N!, or is a total that fails a quick [`CrossCheck`], and if the count is
    /// cancelled after its file was [lost](CheckpointError::Lost).
    pub fn count(self, counter: &Counter) -> Result<u128, CheckpointError> {
        let sum = if self.is_finished() { self.saved.sum } else { self.finish(counter)? };
        let size = self.job.plan.size();
        if self.header.shard == Shard::WHOLE && size <= CrossCheck::QUICK_SIZE {
            counter.unique_given_total(&self.header.puzzle(), sum)?;
        }
        Ok(within_factorial(size, sum)?)
    }

    fn finish(&self, counter: &Counter) -> Result<u128, CheckpointError> {
        let failed = |error| CheckpointError::Write(self.path.clone(), error);
        self.prepare().map_err(failed)?;
        let runner = Runner {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            engine: counter.engine_name(),
            threads: counter.threads.get(),
        };
        let watched = Watched::new(&self.file);
        let mut journal =
            Journal::begin(&watched, self.header.seal(), runner, Instant::now()).map_err(failed)?;
        let mut sum = self.saved.sum;
        let mut written = Ok(());
        let counted = counter.run(&self.job, &self.saved.done, &self.saved.todo, |record| {
            if written.is_ok() {
                sum += record.as_ref().map_or(0, |record| record.value);
                written = journal.advance(record, Instant::now());
            }
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if let Err(error) = written {
            // The disk may still take what came before the failure.
            let _ = sync(&self.file);
            return Err(failed(error));
        }
        journal.end(Instant::now()).map_err(failed)?;
        if counted == Err(CountError::Cancelled)
            && !watched.is_still_at(&self.path).map_err(failed)?
        {
            return Err(CheckpointError::Lost(self.path.clone()));
        }
        counted?;
        Ok(sum)
    }

    /// Leaves the file with a first line, nothing torn, and the position at the start of a line.
    fn prepare(&self) -> io::Result<()> {
        let mut file = &*self.file;
        file.set_len(self.saved.length)?;
        file.seek(SeekFrom::Start(self.saved.length.saturating_sub(1)))?;
        if self.saved.length > 0 {
            let mut last = [0];
            file.read_exact(&mut last)?;
            return if last == *b"\n" { Ok(()) } else { file.write_all(b"\n") };
        }
        file.write_all(self.header.seal().close(&self.header.text()).as_bytes())?;
        sync(file)?;
        // A new file's name is part of its folder. Not every system can sync one, or needs to.
        if let Some(folder) = self.path.canonicalize()?.parent() {
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }
}

impl Saved {
    fn read(
        source: Source<'_>,
        ranges: &[Range<u64>],
        cancel: &Cancel,
    ) -> Result<Self, CheckpointError> {
        let is_of_the_shard = |entry: &Entry| {
            let range = ranges.get(ranges.partition_point(|range| range.end < entry.end));
            range.is_some_and(|range| range.start <= entry.start)
        };
        let mut tally = Tally::new(&[source], cancel, is_of_the_shard)?;
        tally.uncover_tangles();
        let stretches = |are_covered| {
            let within = |range: &Range<u64>| tally.covered.stretches(range.clone(), are_covered);
            ranges.iter().flat_map(within).collect()
        };
        let done = stretches(true);
        let todo = stretches(false);
        let damage = tally.archive.damage.pop();
        let length = tally.archive.files[0].length;
        Ok(Self { done, todo, sum: tally.sum, damage, length })
    }
}

/// Whether a file that ends within its first line holds no more than this count would write.
fn is_unused(mut file: &File, header: &Header) -> bool {
    let line = header.seal().close(&header.text());
    let mut bytes = vec![];
    if file.rewind().is_err() || file.read_to_end(&mut bytes).is_err() {
        return false;
    }
    bytes.len() <= line.len() && line.as_bytes().starts_with(without_holes(&bytes))
}
