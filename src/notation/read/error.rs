//! Why a text cannot be read.

use std::fmt;

use crate::notation::excerpt::excerpt;
use crate::phrases::{Language, Phrase, phrase};

pub(super) type Result<T, E = ReadError> = std::result::Result<T, E>;

/// A place in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// From 1.
    pub line: u64,
    /// In characters, from 1.
    pub column: u64,
}

impl Position {
    pub(super) fn of_line(line: u64) -> Self {
        Self { line, column: 1 }
    }

    /// The place of the byte with this index.
    pub(super) fn within(text: &str, index: usize) -> Self {
        let before = &text[..index];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        Self {
            line: before.matches('\n').count() as u64 + 1,
            column: before[line_start..].chars().count() as u64 + 1,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// The one of the [`Options`](super::Options) that would decide between two ways to read a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Choice {
    /// [`count_from_one`](super::Options::count_from_one)
    Base,
    /// [`size`](super::Options::size)
    Size,
    /// [`mark`](super::Options::mark), for this character.
    Mark(char),
    /// [`notation`](super::Options::notation)
    Notation,
    /// [`first_diagonals`](super::Options::first_diagonals)
    Diagonals,
    /// [`empty_row`](super::Options::empty_row)
    EmptyRow,
    /// [`block_bare_squares`](super::Options::block_bare_squares)
    BareSquares,
    /// [`encoding`](super::Options::encoding)
    Encoding,
}

/// Why a text cannot be read. It displays as one line, which starts with the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: Phrase,
    /// The cause in English.
    message: String,
    position: Option<Position>,
    choice: Option<Choice>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    NoBoard,
    CutShort,
    Other,
}

impl ReadError {
    /// The cause in English, without the position.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The position and the cause, for any language.
    pub fn phrase(&self) -> Phrase {
        let cause = self.0.cause.clone();
        match self.0.position {
            None => cause,
            Some(Position { line, column: 1 }) => {
                phrase!("read-at-line", line = line, cause = cause)
            }
            Some(Position { line, column }) => {
                phrase!("read-at-column", line = line, column = column, cause = cause)
            }
        }
    }

    /// Where the fault is, unless it concerns the whole text.
    pub fn position(&self) -> Option<Position> {
        self.0.position
    }

    /// The option that may make the text readable.
    pub fn choice(&self) -> Option<Choice> {
        self.0.choice
    }

    /// Whether the text is sound, but holds no board.
    pub fn is_no_board(&self) -> bool {
        self.0.kind == Kind::NoBoard
    }

    /// Whether the text stops in the middle of a board.
    pub fn is_cut_short(&self) -> bool {
        self.0.kind == Kind::CutShort
    }

    pub(crate) fn new(cause: Phrase) -> Self {
        let message = cause.say(Language::English);
        Self(Box::new(Details { cause, message, position: None, choice: None, kind: Kind::Other }))
    }

    /// For a cause that only a programmer meets, and that is in English alone.
    pub(crate) fn untranslated(cause: impl fmt::Display) -> Self {
        Self::new(phrase!("read-untranslated", cause = cause.to_string()))
    }

    pub(crate) fn on_line(line: u64, cause: Phrase) -> Self {
        Self::new(cause).at(Position::of_line(line))
    }

    pub(super) fn at(mut self, position: Position) -> Self {
        self.0.position = Some(position);
        self
    }

    pub(crate) fn ask(mut self, choice: Choice) -> Self {
        self.0.choice = Some(choice);
        self
    }

    /// For a text that stops within the board that starts on this line.
    pub(super) fn cut_short(line: u64) -> Self {
        let mut error = Self::on_line(line, phrase!("read-cut-short"));
        error.0.kind = Kind::CutShort;
        error
    }

    /// For a text with no board. It quotes the first line of words, if there is one.
    pub(super) fn no_board(first_words: Option<&str>) -> Self {
        let mut error = Self::new(match first_words {
            Some(words) => phrase!("read-no-board", text = excerpt(words)),
            None => phrase!("read-empty"),
        });
        error.0.kind = Kind::NoBoard;
        error
    }

    /// For a line with bytes that did not decode.
    pub(super) fn undecoded(line: u64, text: &str) -> Self {
        Self::on_line(line, phrase!("read-undecoded", text = excerpt(text))).ask(Choice::Encoding)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

impl std::error::Error for ReadError {}
