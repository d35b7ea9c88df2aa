//! What a reader may be told where a text does not say.

use std::str::FromStr;

use super::{ReadError, Reading};
use crate::notation::excerpt::excerpt;
use crate::phrases::phrase;

/// How the bytes of a text stand for its characters. It is made from a name, such as `gbk`,
/// `big5`, `shift_jis` or `latin1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = ReadError;

    fn from_str(name: &str) -> Result<Self, ReadError> {
        // Python and Windows have their own spellings of the most usual two.
        let label = match name.to_ascii_lowercase().as_str() {
            "latin-1" => "latin1",
            "cp936" => "gbk",
            _ => name,
        };
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let unknown = || ReadError::new(phrase!("read-unknown-encoding", name = excerpt(name)));
        known.map(Self).ok_or_else(unknown)
    }
}

/// What a mark in a grid stands for.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Mark {
    /// A queen.
    Queen,
    /// A free square.
    Empty,
    /// A square that takes no queen.
    Blocked,
}

/// How to read rows of numbers.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Notation {
    /// `1 3 0 2`: each row of numbers is a board.
    Columns,
    /// `2413`: each number is a board, with one digit for each row.
    Digits,
    /// `0 1 0 0`: each row of numbers is a row of a board.
    Matrix,
    /// `0 1`: each two numbers are the row and column of a square.
    Pairs,
}

/// Answers for a text that can be read in two ways. Most texts need none.
///
/// ```
/// use queens::notation::read::{self, Choice, Options};
///
/// let text = "b4 d5".as_bytes();
/// let error = read::puzzle(text, &Options::new()).unwrap_err();
/// assert_eq!(error.choice(), Some(Choice::Size));
/// assert_eq!(read::puzzle(text, &Options::new().size(8))?.placed().len(), 2);
/// # Ok::<(), read::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub(crate) base: Option<u32>,
    pub(super) size: Option<u32>,
    pub(super) expected_size: Option<u32>,
    pub(crate) transpose: bool,
    pub(super) notation: Option<Notation>,
    pub(super) diagonals: Option<usize>,
    pub(super) empty_row: Option<i32>,
    pub(super) blocks_bare: Option<bool>,
    pub(super) marks: Vec<(char, Mark)>,
    pub(super) encoding: Option<Encoding>,
    /// Squares are added to a grid whose labels are not those of chess.
    pub(super) has_own_labels: bool,
    /// Squares are added to a puzzle whose own count from 1.
    pub(super) adds_to_base_one: bool,
    /// The program was asked for the number of solutions, so a number on its own is that.
    pub(crate) expects_count: bool,
    /// Boards were asked for, so N alone on a line is only what was typed.
    pub(crate) expects_boards: bool,
    /// The boards are the steps of a search, so a lone number among short lists is a first queen.
    pub(crate) shows_steps: bool,
    /// The base of boards that show none, in place of a question. They are no solutions from either.
    pub(crate) usual_base: Option<u32>,
}

impl Options {
    /// No answers: the text alone decides.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether rows and columns count from 1 or from 0, where a text does not show it.
    pub fn count_from_one(self, from_one: bool) -> Self {
        Self { base: Some(from_one.into()), ..self }
    }

    /// The side of the board, for pairs and chess squares. A shorter list of columns then stands
    /// for the top rows.
    pub fn size(self, size: u32) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Like [`size`](Self::size), but a list of columns keeps the size that its length gives it.
    pub fn expect_size(self, size: u32) -> Self {
        Self { expected_size: Some(size), ..self }
    }

    /// Reads pairs as (column, row), and a list as one row for each column from the left.
    pub fn transpose(self, transpose: bool) -> Self {
        Self { transpose, ..self }
    }

    /// Reads all rows of numbers in this way.
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation: Some(notation), ..self }
    }

    /// Keeps only the first `count` of the excluded diagonals that the text lists.
    pub fn first_diagonals(self, count: usize) -> Self {
        Self { diagonals: Some(count), ..self }
    }

    /// In a list of columns, this number stands for a row with no queen, as −1 always does.
    /// If it is 0, the columns count from 1.
    pub fn empty_row(self, number: i32) -> Self {
        Self { empty_row: Some(number), ..self }
    }

    /// Whether the pairs and chess squares of a puzzle that have no key are blocked, or queens.
    pub fn block_bare_squares(self, blocked: bool) -> Self {
        Self { blocks_bare: Some(blocked), ..self }
    }

    /// Gives a character of a grid this meaning, whatever it usually has.
    pub fn mark(mut self, character: char, meaning: Mark) -> Self {
        self.marks.retain(|&(known, _)| known != character);
        self.marks.push((character, meaning));
        self
    }

    /// The encoding of a text that is not UTF-8 and has no byte-order mark.
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }

    /// For [squares](super::squares) that are added to the puzzle that was read in this way. If its
    /// grid numbers the rows from the top, `d2` could mean two squares, and is refused.
    pub fn adding_to(self, puzzle: &Reading) -> Self {
        Self {
            has_own_labels: puzzle.has_own_labels,
            adds_to_base_one: puzzle.counts_from_one,
            ..self
        }
    }

    /// The meaning that the caller gave this mark, in either case.
    pub(super) fn meaning_of(&self, mark: char) -> Option<Mark> {
        let given = self.marks.iter().find(|(given, _)| given.eq_ignore_ascii_case(&mark));
        given.map(|&(_, meaning)| meaning)
    }

    /// The size that the caller gave or expects.
    pub(crate) fn known_size(&self) -> Option<u32> {
        self.size.or(self.expected_size)
    }
}
