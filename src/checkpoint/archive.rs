//! Streaming the records of all the files of one count.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::Range;
use std::path::Path;

use super::error::{CheckpointError, Place};
use super::header::Header;
use super::line::{Line, Runner};
use super::notes::{Damage, Effort, Notes};
use super::reader::{Found, Reader};
use super::shard::Shard;
use crate::count::method::Job;
use crate::count::{CountError, Record};
use crate::{Cancel, Puzzle};

/// A file to read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source<'a> {
    pub(super) path: &'a Path,
    /// Some network file systems let a locked file be read only through the handle that holds the lock.
    pub(super) held: Option<&'a File>,
}

impl<'a> Source<'a> {
    pub(crate) fn all(paths: &'a [impl AsRef<Path>]) -> Vec<Self> {
        paths.iter().map(|path| Self { path: path.as_ref(), held: None }).collect()
    }

    pub(super) fn reader(&self, limit: u64) -> Result<Reader<'a, io::Take<File>>, CheckpointError> {
        let file = match self.held {
            Some(file) => from_the_start(file),
            None => File::open(self.path),
        };
        let file = file.map_err(|error| CheckpointError::Read(self.path.to_owned(), error))?;
        Ok(Reader::new(file.take(limit), self.path))
    }
}

fn from_the_start(mut file: &File) -> io::Result<File> {
    file.rewind()?;
    file.try_clone()
}

/// A record, and where it stands. Entries sort by their units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub(crate) start: u64,
    pub(crate) end: u64,
    pub(crate) value: u128,
    pub(super) file: usize,
    pub(super) line: u64,
}

impl Entry {
    pub(crate) fn numbers(&self) -> Range<u64> {
        self.start..self.end
    }
}

/// What a first reading of the files has found, besides their records.
#[derive(Debug)]
pub(crate) struct Archive<'a> {
    pub(crate) puzzle: Puzzle,
    pub(crate) job: Job,
    pub(crate) damage: Vec<Damage>,
    header: Header,
    pub(super) files: Vec<Part<'a>>,
    efforts: BTreeMap<Runner, Effort>,
}

/// A file that has a whole first line.
#[derive(Debug)]
pub(super) struct Part<'a> {
    source: Source<'a>,
    pub(super) shard: Shard,
    /// In bytes, without a torn last line.
    pub(super) length: u64,
}

impl<'a> Archive<'a> {
    /// Hands every intact record to `visit`.
    pub(crate) fn read(
        sources: &[Source<'a>],
        cancel: &Cancel,
        mut visit: impl FnMut(Entry),
    ) -> Result<Self, CheckpointError> {
        let mut archive: Option<Self> = None;
        for &source in sources {
            let mut reader = source.reader(u64::MAX)?;
            let Some(header) = reader.header()? else { continue };
            let archive = archive.get_or_insert_with(|| Self::new(&header));
            if header.open != archive.header.open {
                return Err(archive.refuse(&header, source.path));
            }
            if header.units != archive.job.plan.len() {
                return Err(CheckpointError::DamagedHeader(source.path.to_owned()));
            }
            let mut notes = Notes::default();
            let file = archive.files.len();
            archive.stream(&mut reader, file, cancel, &mut visit, &mut notes)?;
            archive.damage.extend(notes.damage(source.path));
            notes.add_runs_to(&mut archive.efforts);
            archive.files.push(Part { source, shard: header.shard, length: reader.length });
        }
        archive.ok_or(CheckpointError::Empty)
    }

    /// Hands the same records to `visit` again, even if the files have grown since.
    pub(super) fn read_again(
        &self,
        cancel: &Cancel,
        mut visit: impl FnMut(Entry),
    ) -> Result<(), CheckpointError> {
        for (file, &Part { source, length, .. }) in self.files.iter().enumerate() {
            let changed = || {
                let why = "overlapping work is read twice, so it needs a file that stays the same";
                CheckpointError::Read(source.path.to_owned(), io::Error::other(why))
            };
            if source.held.is_none() && !source.path.is_file() {
                return Err(changed());
            }
            let mut reader = source.reader(length)?;
            reader.header()?;
            self.stream(&mut reader, file, cancel, &mut visit, &mut Notes::default())?;
            if reader.length != length {
                return Err(changed());
            }
        }
        Ok(())
    }

    pub(crate) fn place(&self, entry: &Entry) -> Place {
        Place::new(self.files[entry.file].source.path, entry.line)
    }

    pub(super) fn efforts(&self) -> Vec<Effort> {
        self.efforts.values().cloned().collect()
    }

    fn new(header: &Header) -> Self {
        let puzzle = header.puzzle();
        let job = Job::new(&puzzle).expect("a header's board is small enough");
        let header = header.clone();
        let efforts = BTreeMap::new();
        Self { puzzle, job, damage: vec![], header, files: vec![], efforts }
    }

    fn stream(
        &self,
        reader: &mut Reader<'_, impl Read>,
        file: usize,
        cancel: &Cancel,
        visit: &mut impl FnMut(Entry),
        notes: &mut Notes,
    ) -> Result<(), CheckpointError> {
        let seal = self.header.seal();
        while let Some(found) = reader.next(&seal, self.header.units)? {
            if cancel.is_cancelled() {
                return Err(CountError::Cancelled.into());
            }
            let line = reader.line;
            match found {
                Found::Intact(Line::Record(Record { numbers, value })) => {
                    visit(Entry { start: numbers.start, end: numbers.end, value, file, line });
                }
                Found::Intact(note) => notes.add(note),
                Found::Damaged => notes.add_damage(line),
                Found::Foreign(header) => return Err(self.refuse(&header, reader.path)),
            }
        }
        Ok(())
    }

    fn refuse(&self, other: &Header, path: &Path) -> CheckpointError {
        other.instead_of(&Header { shard: Shard::WHOLE, ..self.header.clone() }, path)
    }
}
