//! The first line of a checkpoint file, which says what is being counted.

use std::path::Path;

use super::error::CheckpointError;
use super::line::{Seal, split};
use super::shard::Shard;
use crate::count::method::{Job, sets::full};
use crate::{Puzzle, Square};

pub(super) const MAGIC: &str = "queens checkpoint ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) shard: Shard,
    pub(super) units: u64,
    /// For each row, the mask of its open columns.
    pub(super) open: Vec<u32>,
}

impl Header {
    pub(super) fn new(job: &Job, shard: Shard) -> Self {
        Self { shard, units: job.plan.len(), open: job.squares.rows().to_vec() }
    }

    pub(super) fn parse(line: &[u8], path: &Path) -> Result<Self, CheckpointError> {
        let Some(rest) = line.strip_prefix(MAGIC.as_bytes()) else {
            return Err(CheckpointError::NotACheckpoint(path.to_owned()));
        };
        let version = rest.split(|&byte| byte == b' ').next().unwrap_or_default();
        if let Ok(version @ 2..) = String::from_utf8_lossy(version).parse() {
            return Err(CheckpointError::Version(path.to_owned(), version));
        }
        // The line is intact only if it is just what these fields would be written as.
        if let Some((fields, _)) = split(rest)
            && let Some(header) = Self::from_fields(fields)
            && header.seal().open(line) == Some(&header.text())
        {
            return Ok(header);
        }
        Err(CheckpointError::DamagedHeader(path.to_owned()))
    }

    fn from_fields(fields: &str) -> Option<Self> {
        let field = |name: &str| fields.split(' ').find_map(|field| field.strip_prefix(name));
        let size = field("n=")?.parse().ok().filter(|&size| size <= Job::MAX_SIZE)?;
        let mask = |hex: &str| u32::from_str_radix(hex, 16).ok().filter(|&row| row <= full(size));
        let open: Vec<u32> = match field("open=") {
            Some(rows) => rows.split(',').map(mask).collect::<Option<_>>()?,
            None => vec![full(size); size as usize],
        };
        let shard = field("shard=")?.parse().ok()?;
        let units = field("units=")?.parse().ok()?;
        if open.len() != size as usize {
            return None;
        }
        Some(Self { shard, units, open })
    }

    pub(super) fn text(&self) -> String {
        format!("{MAGIC}1 shard={} units={} {}", self.shard, self.units, self.board())
    }

    pub(super) fn seal(&self) -> Seal {
        Seal::new(&self.board())
    }

    fn board(&self) -> String {
        if self.closed().next().is_none() {
            return format!("n={}", self.open.len());
        }
        let rows: Vec<String> = self.open.iter().map(|row| format!("{row:x}")).collect();
        format!("n={} open={}", self.open.len(), rows.join(","))
    }

    fn closed(&self) -> impl Iterator<Item = Square> + '_ {
        let squares = Square::all(self.open.len() as u32);
        squares.filter(|square| self.open[square.row as usize] >> square.column & 1 == 0)
    }

    /// A puzzle with the same open squares, and so the same solutions, as the one being counted.
    pub(super) fn puzzle(&self) -> Puzzle {
        let puzzle = Puzzle::new(self.open.len() as u32).and_then(|p| p.block(self.closed()));
        puzzle.expect("the squares are on a small board")
    }

    /// The error for finding this header where `expected` was wanted.
    pub(super) fn instead_of(&self, expected: &Self, path: &Path) -> CheckpointError {
        let mut found = self.in_words();
        let expected = expected.in_words();
        if found == expected {
            found += " in other places";
        }
        CheckpointError::OtherCount { path: path.to_owned(), found, expected }
    }

    fn in_words(&self) -> String {
        let board = match self.closed().count() {
            0 => format!("N = {}", self.open.len()),
            closed => format!("N = {} with {closed} square(s) closed", self.open.len()),
        };
        if self.shard == Shard::WHOLE { board } else { format!("shard {} of {board}", self.shard) }
    }
}
