//! What the steps of the reader hand to each other.

use super::sentence::Meaning;
use crate::notation::read::queens::{Drawn, Numbered};
use crate::notation::read::{Form, ReadError};

pub enum Found {
    Table(Table),
    Board(Candidate),
    Sentence(Sentence),
    /// Something that looks like a board cannot be read as one.
    Fault(ReadError),
}

/// A line that is no part of a board.
#[derive(Clone)]
pub struct Sentence {
    pub line: u64,
    pub text: String,
    pub meaning: Meaning,
}

/// What may be a board.
pub struct Candidate {
    pub line: u64,
    pub queens: Queens,
    /// Those that one statement of the program printed have the same.
    pub shape: u64,
    /// What it is if it is no board. It is empty if it can hardly be anything else.
    pub otherwise: Vec<(u64, String)>,
    /// Words stand beside or among its numbers.
    pub is_worded: bool,
    pub is_bracketed: bool,
    /// A number beside it was taken for its label.
    pub is_numbered: bool,
    /// It counts up, and stands where a header would.
    pub may_be_header: bool,
    /// The squares that a solver's answer blocks, from the same base as its queens.
    pub blocked: Vec<i32>,
    pub usual_base: Option<u32>,
}

pub enum Queens {
    Drawn(Drawn),
    /// A grid that has only this many of its rows.
    TopRows(Drawn, usize),
    Numbered(Numbered),
}

impl Candidate {
    pub fn new(line: u64, queens: Queens) -> Self {
        Self {
            line,
            queens,
            shape: 0,
            otherwise: Vec::new(),
            is_worded: false,
            is_bracketed: false,
            is_numbered: false,
            may_be_header: false,
            blocked: Vec::new(),
            usual_base: None,
        }
    }

    pub fn is_empty_grid(&self) -> bool {
        matches!(&self.queens, Queens::Drawn(it) if it.queens.is_empty())
    }

    pub fn is_sure(&self) -> bool {
        self.otherwise.is_empty()
    }
}

/// How the rows of a table are written.
#[derive(Clone, Copy, Default)]
pub struct Style {
    /// Rows belong together if they have the same shape, form and width.
    pub shape: u64,
    /// `Squares` for chess names, and otherwise `Columns`.
    pub form: Form,
    pub width: usize,
    /// The bracket that opens each row.
    pub opener: Option<char>,
    pub is_worded: bool,
    /// The same stands between all its numbers, and it is no word.
    pub is_even: bool,
    /// Commas, semicolons or tabs part the numbers, as in a spreadsheet's file.
    pub has_fields: bool,
    /// One line has several rows.
    pub is_inline: bool,
    /// The words say that a column comes before its row.
    pub column_is_first: bool,
    /// Some other number stands before the row.
    pub has_label: bool,
    /// The first number is set off from the others, as a label is.
    pub sets_off_first: bool,
}

/// Rows of numbers of one shape.
pub struct Table {
    pub style: Style,
    pub numbers: Vec<i32>,
    /// The rows that follow a blank line or a closing bracket.
    pub breaks: Vec<usize>,
    /// How many digits the last number of each row has, where the rows are narrow.
    pub digits: Vec<u8>,
    /// The first lines as they were written, in case they are no board.
    pub texts: Vec<(u64, String)>,
    /// A rule such as `-----` follows its last row.
    pub is_underlined: bool,
    /// For each stretch of rows: the first, its line, and whether the others are on that line too.
    stretches: Vec<(usize, u64, bool)>,
}

impl Table {
    pub fn new(style: Style) -> Self {
        Self {
            style,
            numbers: Vec::new(),
            breaks: Vec::new(),
            digits: Vec::new(),
            texts: Vec::new(),
            is_underlined: false,
            stretches: Vec::new(),
        }
    }

    pub fn height(&self) -> usize {
        self.numbers.len() / self.style.width
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, i32> {
        self.numbers.chunks_exact(self.style.width)
    }

    pub fn row(&self, index: usize) -> &[i32] {
        &self.numbers[index * self.style.width..][..self.style.width]
    }

    pub fn column(&self, index: usize) -> impl Iterator<Item = i32> + Clone {
        self.rows().map(move |row| row[index])
    }

    /// Notes the line of the rows that are added next.
    pub fn go_on_at(&mut self, line: u64, is_inline: bool) {
        let row = self.height();
        let is_foreseen = self.stretches.last().is_some_and(|stretch| stretch.2 == is_inline)
            && self.line_of(row) == line;
        if !is_foreseen {
            self.stretches.push((row, line, is_inline));
        }
    }

    pub fn line_of(&self, row: usize) -> u64 {
        let index = self.stretches.partition_point(|stretch| stretch.0 <= row);
        match self.stretches[index.max(1) - 1] {
            (_, line, true) => line,
            (first, line, false) => line + (row - first) as u64,
        }
    }

    /// The ranges of rows between the breaks.
    pub fn parts(&self) -> Vec<std::ops::Range<usize>> {
        let starts = [0].into_iter().chain(self.breaks.iter().copied());
        let ends = self.breaks.iter().copied().chain([self.height()]);
        starts.zip(ends).map(|(start, end)| start..end).filter(|part| !part.is_empty()).collect()
    }

    /// In place of [`parts`](Self::parts), where a blank line follows every row.
    pub fn as_one_part(&self) -> Vec<std::ops::Range<usize>> {
        std::iter::once(0..self.height()).collect()
    }

    /// Keeps only these columns.
    pub fn keep_columns(&mut self, kept: std::ops::Range<usize>) {
        self.numbers = self.rows().flat_map(|row| &row[kept.clone()]).copied().collect();
        self.style.width = kept.len();
    }

    /// The lines of these rows, for quoting. Only a few are given.
    pub fn lines_of(&self, rows: std::ops::Range<usize>) -> Vec<(u64, String)> {
        let mut lines: Vec<(u64, String)> = Vec::new();
        for row in rows.take(100) {
            let line = self.line_of(row);
            if lines.last().is_some_and(|last| last.0 == line) {
                continue;
            }
            let text = match self.texts.binary_search_by_key(&line, |text| text.0) {
                Ok(index) => self.texts[index].1.clone(),
                Err(_) => {
                    let numbers: Vec<_> =
                        self.row(row).iter().take(40).map(i32::to_string).collect();
                    numbers.join(" ")
                }
            };
            lines.push((line, text));
        }
        lines
    }
}

/// Whether every number is 0 or 1, as in a row of a matrix.
pub fn is_binary(numbers: &[i32]) -> bool {
    numbers.iter().all(|number| (0..=1).contains(number))
}
