//! The reader for what programs print. It goes through the text once, and never chooses a reading
//! because that makes the boards right.
//!
//! | Step | Modules |
//! | --- | --- |
//! | Each line becomes marks, numbers or a sentence | `lines`, with `wrapped`, `reprs`, `grid::cells`, `numbers`, `runs`, `sentence`, `numerals`, `steps`, `shortened` and `solvers` |
//! | Lines of one shape are grouped | `groups` |
//! | A group is taken as grids, lists or pairs | `grid`, `table`, `odd_mark` |
//! | Boards get their size and their base | `settle` |
//! | The rest is totals, or is skipped | `remarks`, `likeness` |
//!
//! | Word | Meaning |
//! | --- | --- |
//! | Shape | A hash of the words and brackets of a line. One print statement gives one shape |
//! | Candidate | What may be a board. It is *sure* if it can hardly be anything else |
//! | Base | The number of the first row and column: 0 or 1 |
//! | Reach | The side of the smallest board that has all the rows and columns of a candidate |
//! | Ruler | A line that names the columns of a grid |
//! | Told | Given by the caller, and not found in the text |

mod arrays;
mod counts;
mod found;
mod grid;
mod groups;
mod likeness;
mod lines;
mod numbers;
mod numerals;
mod odd_mark;
mod remarks;
mod reprs;
mod runs;
mod sentence;
mod settle;
mod shortened;
mod solvers;
mod steps;
mod table;
mod wrapped;

use std::io::Read;

pub(crate) use arrays::boards_of_arrays;
pub(crate) use counts::counts;

use super::decode::Text;
use super::{Entry, Options, ReadError, Reading, Result};
use lines::Lines;
use settle::Settler;

/// The sizes and the bases are found from about this many numbers at a time.
const BATCH: usize = 130_000;

pub struct Reader<R> {
    text: Text<R>,
    lines: Lines,
    settler: Settler,
    has_ended: bool,
    /// It waits here for the boards before it to be taken.
    error: Option<ReadError>,
}

impl<R> Reader<R> {
    pub fn reading(&self) -> &Reading {
        self.settler.reading()
    }
}

impl<R: Read> Reader<R> {
    pub fn new(text: Text<R>, options: &Options) -> Self {
        Self {
            text,
            lines: Lines::new(options),
            settler: Settler::new(options),
            has_ended: false,
            error: None,
        }
    }

    pub fn next(&mut self) -> Option<Result<Entry>> {
        loop {
            if let Some(entry) = self.settler.take() {
                return Some(Ok(entry));
            }
            if self.has_ended {
                return self.error.take().map(Err);
            }
            self.error = match self.read_batch() {
                Ok(true) => continue,
                Ok(false) => self.settler.finish().err(),
                Err(error) => {
                    self.settler.release();
                    Some(error)
                }
            };
            self.has_ended = true;
        }
    }

    /// Says whether there is more.
    fn read_batch(&mut self) -> Result<bool> {
        let mut has_more = true;
        while has_more && self.lines.weight() < BATCH {
            has_more = self.lines.read_one(&mut self.text)?;
        }
        let stops_in_line = !has_more && self.lines.stops_in_line();
        self.settler.add(self.lines.take_found(), stops_in_line)?;
        Ok(has_more)
    }
}
