//! Solutions to text, and also [exercises](exercise()), [reasons](no_solution) and
//! [puzzles for other solvers](model()).
//!
//! ```
//! use queens::notation::write::{Format, Writer};
//!
//! let mut writer = Writer::new(Vec::new(), Format::Fen, 4)?;
//! writer.write([1, 3, 0, 2])?;
//! assert_eq!(writer.finish()?, b"1Q2/3Q/Q3/2Q1 w - - 0 1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod buffer;
mod exercise;
mod format;
mod json;
mod model;
mod reason;

use std::io::{self, Write};

use buffer::Buffer;
pub use exercise::{exercise, exercise_json};
pub use format::{Format, TooLarge};
pub(crate) use json::{PuzzleJson, squares};
pub use model::{Language, model};
pub use reason::no_solution;

use crate::picture::{self, Figure};
use crate::{Puzzle, Square};

/// Writes solutions of one size, one after another. It buffers its output, and needs little
/// memory however large the board. End with [`finish`](Self::finish).
#[derive(Debug)]
#[must_use = "the text is complete only after `finish`"]
pub struct Writer<W> {
    out: Buffer<W>,
    format: Format,
    size: u32,
    base: u32,
    written: u64,
    /// For formats that spell out every square: a row without its queen.
    empty_row: Vec<u8>,
    /// For SVG, whose first line depends on how many boards follow: their columns.
    held: Vec<Vec<u32>>,
}

impl<W: Write> Writer<W> {
    /// A writer of boards of this size.
    ///
    /// # Errors
    /// If the size is above the format's [`max_size`](Format::max_size).
    pub fn new(out: W, format: Format, size: u32) -> Result<Self, TooLarge> {
        if size > format.max_size() {
            return Err(TooLarge { format, size });
        }
        let empty_row = match format {
            Format::Classic => [&b" *".repeat(size as usize)[..], b"\n"].concat(),
            Format::Leetcode => [b"\"", &b".".repeat(size as usize)[..], b"\""].concat(),
            _ => Vec::new(),
        };
        let out = Buffer::new(out);
        let held = Vec::new();
        Ok(Self { out, format, size, base: 0, written: 0, empty_row, held })
    }

    /// Whether the formats that list columns count them from 1 instead of 0.
    pub fn count_from_one(mut self, from_one: bool) -> Self {
        self.base = from_one.into();
        self
    }

    /// Writes one board, given for each row from the top its queen's column, from 0.
    ///
    /// # Errors
    /// If the output fails, or an SVG sheet would hold more than 100,000 queens.
    ///
    /// # Panics
    /// It may, if a column is off the board.
    pub fn write(&mut self, columns: impl IntoIterator<Item = u32>) -> io::Result<()> {
        let columns = columns.into_iter();
        let base = self.base;
        if self.is_one_array() {
            self.out.text(if self.written == 0 { b"[\n  " } else { b",\n  " })?;
        }
        self.written += 1;
        match self.format {
            Format::Classic => self.classic(columns),
            Format::Columns => self.out.numbers(columns.map(|column| column + base), b' ', b'\n'),
            Format::Csv => self.out.numbers(columns.map(|column| column + base), b',', b'\n'),
            // An array of numbers is the columns in brackets, so it shares their quick path.
            Format::Json | Format::Jsonl => {
                self.out.text(b"[")?;
                self.out.numbers(columns.map(|column| column + base), b',', b']')?;
                self.out.text(if self.is_one_array() { b"" } else { b"\n" })
            }
            Format::Leetcode => self.leetcode(columns),
            Format::Fen => self.fen(columns),
            Format::Squares => self.squares(columns),
            Format::Svg => {
                let room = picture::Format::Svg.check_room(self.written, self.size);
                room.map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
                self.held.push(columns.collect());
                Ok(())
            }
        }
    }

    /// Passes on the text so far.
    ///
    /// # Errors
    /// If the output fails.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Ends the text, and gives the output back.
    ///
    /// # Errors
    /// If the output fails.
    pub fn finish(mut self) -> io::Result<W> {
        if self.is_one_array() {
            self.out.text(if self.written == 0 { b"[]\n" } else { b"\n]\n" })?;
        } else if self.format == Format::Svg {
            let board = Puzzle::new(self.size).map_err(io::Error::other)?;
            let figure = |columns| Figure::new(&board).answer(columns);
            let figures: Vec<_> = self.held.drain(..).map(figure).collect();
            let sheet = picture::sheet(&figures, picture::Format::Svg).map_err(io::Error::other)?;
            self.out.write_all(&sheet)?;
        }
        self.out.finish()
    }

    fn is_one_array(&self) -> bool {
        matches!(self.format, Format::Json | Format::Leetcode)
    }

    fn classic(&mut self, columns: impl Iterator<Item = u32>) -> io::Result<()> {
        for column in columns {
            self.out.copy(&self.empty_row)?[2 * column as usize + 1] = b'Q';
        }
        self.out.text(b"-----------------------------------\n")
    }

    fn leetcode(&mut self, columns: impl Iterator<Item = u32>) -> io::Result<()> {
        self.out.text(b"[")?;
        for (row, column) in columns.enumerate() {
            if row > 0 {
                self.out.text(b",")?;
            }
            self.out.copy(&self.empty_row)?[column as usize + 1] = b'Q';
        }
        self.out.text(b"]")
    }

    fn fen(&mut self, columns: impl Iterator<Item = u32>) -> io::Result<()> {
        for (row, column) in (1..).zip(columns) {
            let row_end = if row == self.size { b' ' } else { b'/' };
            for (run, end) in [(column, b'Q'), (self.size - 1 - column, row_end)] {
                if run == 0 { self.out.text(&[end]) } else { self.out.number(run, end) }?;
            }
        }
        self.out.text(b"w - - 0 1\n")
    }

    /// In order of files, as chess players list them.
    fn squares(&mut self, columns: impl Iterator<Item = u32>) -> io::Result<()> {
        let mut squares: Vec<_> = columns.zip((1..=self.size).rev()).collect();
        squares.sort_unstable();
        for (index, &(file, rank)) in (1..).zip(&squares) {
            self.out.text(&[Square::file_letter(file) as u8])?;
            self.out.number(rank, if index == squares.len() { b'\n' } else { b' ' })?;
        }
        self.out.text(if squares.is_empty() { b"\n" } else { b"" })
    }
}
