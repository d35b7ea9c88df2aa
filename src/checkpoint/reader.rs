//! Reading one checkpoint file, a line at a time, however damaged it is.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::error::CheckpointError;
use super::header::{Header, MAGIC};
use super::line::{Line, Seal};

/// No intact line is this long, so no more of a line is kept.
const LONGEST_LINE: u64 = 1024;

pub(super) struct Reader<'a, R> {
    pub(super) path: &'a Path,
    input: BufReader<R>,
    buffer: Vec<u8>,
    /// The number of the last line read, from 1.
    pub(super) line: u64,
    /// The bytes read, without a torn last line.
    pub(super) length: u64,
}

pub(super) enum Found {
    Intact(Line),
    /// The intact first line of another board's file, which has been joined to this one.
    Foreign(Header),
    Damaged,
}

/// How far a line reaches in the file, however little of it is kept.
struct Reach {
    length: u64,
    has_line_feed: bool,
}

impl<'a, R: Read> Reader<'a, R> {
    pub(super) fn new(input: R, path: &'a Path) -> Self {
        let input = BufReader::with_capacity(1 << 16, input);
        Self { path, input, buffer: vec![], line: 0, length: 0 }
    }

    /// The first line that is not blank, or `None` if the file ends within it.
    pub(super) fn header(&mut self) -> Result<Option<Header>, CheckpointError> {
        let mut length = 0;
        let line = loop {
            length += self.start_line().map_err(|error| self.failure(error))?;
            let line = without_byte_order_mark(&self.buffer);
            if !line.ends_with(b"\n") || !line.trim_ascii().is_empty() {
                break line;
            }
        };
        let is_cut = self.line == 1 && length < LONGEST_LINE && is_start_of_a_header(line);
        match Header::parse(line.trim_ascii(), self.path) {
            Err(_) if is_cut => Ok(None),
            parsed => {
                self.length = length;
                parsed.map(Some)
            }
        }
    }

    /// The next line that is not blank, or `None` at the end of the file or at a torn last line.
    pub(super) fn next(
        &mut self,
        seal: &Seal,
        units: u64,
    ) -> Result<Option<Found>, CheckpointError> {
        loop {
            let Reach { length, has_line_feed } =
                self.whole_line().map_err(|error| self.failure(error))?;
            let text = without_byte_order_mark(&self.buffer).trim_ascii();
            let line = seal.open(text).and_then(|text| Line::parse(text, units));
            if line.is_none() && !has_line_feed {
                return Ok(None);
            }
            self.length += length;
            if text.is_empty() {
                continue;
            }
            return Ok(Some(match line {
                Some(line) => Found::Intact(line),
                None => Header::parse(text, self.path).map_or(Found::Damaged, Found::Foreign),
            }));
        }
    }

    fn start_line(&mut self) -> io::Result<u64> {
        self.buffer.clear();
        self.line += 1;
        Ok((&mut self.input).take(LONGEST_LINE).read_until(b'\n', &mut self.buffer)? as u64)
    }

    /// Keeps the start of the next line, and skips the rest of it.
    fn whole_line(&mut self) -> io::Result<Reach> {
        let mut length = self.start_line()?;
        let has_line_feed = self.buffer.ends_with(b"\n");
        if length < LONGEST_LINE || has_line_feed {
            return Ok(Reach { length, has_line_feed });
        }
        let mut rest = vec![];
        loop {
            rest.clear();
            length += (&mut self.input).take(LONGEST_LINE).read_until(b'\n', &mut rest)? as u64;
            let has_line_feed = rest.ends_with(b"\n");
            if rest.is_empty() || has_line_feed {
                return Ok(Reach { length, has_line_feed });
            }
        }
    }

    fn failure(&self, error: io::Error) -> CheckpointError {
        CheckpointError::Read(self.path.to_owned(), error)
    }
}

fn without_byte_order_mark(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)
}

/// After a power cut, a file may end in zeros where its last bytes should be.
pub(super) fn without_holes(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
}

/// Whether the line never ended, and what was written of it could begin a header.
fn is_start_of_a_header(line: &[u8]) -> bool {
    if line.contains(&b'\n') || line.trim_ascii_end().contains(&b'\r') {
        return false;
    }
    let written = without_holes(line);
    written.starts_with(MAGIC.as_bytes()) || MAGIC.as_bytes().starts_with(written)
}
