//! The lines of a checkpoint file, and their checksums.

use std::time::Duration;

use crc32fast::Hasher;

use crate::count::Record;

/// No value comes near this, and it keeps every sum of values within an `i128`.
const VALUE_LIMIT: u128 = 1 << 95;

/// A line ends with a space and eight hexadecimal digits.
const CHECKSUM_LENGTH: usize = 9;

/// A device may call itself anything, but a line must stay short.
const LONGEST_ENGINE: usize = 200;

/// Checksums for the lines of one board. Those of any other board fail them.
#[derive(Clone, Debug)]
pub(super) struct Seal(Hasher);

impl Seal {
    pub(super) fn new(board: &str) -> Self {
        let mut hasher = Hasher::new();
        hasher.update(board.as_bytes());
        hasher.update(b" ");
        Self(hasher)
    }

    fn checksum(&self, text: &str) -> u32 {
        let mut hasher = self.0.clone();
        hasher.update(text.as_bytes());
        hasher.finalize()
    }

    /// The whole line for this text.
    pub(super) fn close(&self, text: &str) -> String {
        format!("{text} {:08x}\n", self.checksum(text))
    }

    /// The text of an intact line.
    pub(super) fn open<'a>(&self, line: &'a [u8]) -> Option<&'a str> {
        let (text, checksum) = split(line)?;
        if self.checksum(text) == checksum { Some(text) } else { None }
    }
}

/// A line's text and the checksum that it claims.
pub(super) fn split(line: &[u8]) -> Option<(&str, u32)> {
    if !line.iter().copied().all(is_printable) {
        return None;
    }
    let line = str::from_utf8(line).ok()?;
    let (text, ending) = line.split_at(line.len().checked_sub(CHECKSUM_LENGTH)?);
    let checksum = u32::from_str_radix(ending.strip_prefix(' ')?, 16).ok()?;
    Some((text, checksum))
}

fn is_printable(byte: u8) -> bool {
    matches!(byte, b' '..=b'~')
}

/// Any line after the first.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Line {
    Record(Record),
    /// A run began, this many seconds after 1970.
    Run {
        started: u64,
        runner: Runner,
    },
    /// The latest run has lasted this long.
    Time(Duration),
    /// A note that a later release knows, or the first line of a file joined to this one.
    Other,
}

/// What a run was made with.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Runner {
    pub(super) version: String,
    pub(super) engine: String,
    pub(super) threads: usize,
}

impl Line {
    /// `None` if the text makes no sense in a count with this many units.
    pub(super) fn parse(text: &str, units: u64) -> Option<Self> {
        let (first, rest) = text.split_once(' ')?;
        match first {
            "run" => {
                let (started, rest) = rest.strip_prefix("started=")?.split_once(" version=")?;
                let (version, rest) = rest.split_once(" threads=")?;
                let (threads, engine) = rest.split_once(" engine=")?;
                let version = version.to_owned();
                let engine = engine.to_owned();
                let runner = Runner { version, engine, threads: threads.parse().ok()? };
                Some(Self::Run { started: started.parse().ok()?, runner })
            }
            "time" => Duration::try_from_secs_f64(rest.parse().ok()?).ok().map(Self::Time),
            _ if first.starts_with(|c: char| c.is_ascii_lowercase()) => Some(Self::Other),
            _ => {
                let (end, value) = rest.split_once(' ')?;
                let numbers = first.parse().ok()?..end.parse().ok()?;
                let value = value.parse().ok()?;
                let is_sound = !numbers.is_empty() && numbers.end <= units && value < VALUE_LIMIT;
                if is_sound { Some(Self::Record(Record { numbers, value })) } else { None }
            }
        }
    }

    pub(super) fn text(&self) -> String {
        match self {
            Self::Record(Record { numbers, value }) => {
                format!("{} {} {value}", numbers.start, numbers.end)
            }
            Self::Run { started, runner: Runner { version, engine, threads } } => {
                let printable = engine.bytes().filter(|&byte| is_printable(byte));
                let engine: String = printable.take(LONGEST_ENGINE).map(char::from).collect();
                format!("run started={started} version={version} threads={threads} engine={engine}")
            }
            Self::Time(time) => format!("time {:.3}", time.as_secs_f64()),
            Self::Other => String::new(),
        }
    }
}
