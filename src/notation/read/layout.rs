//! The ways in which boards are written.

use std::fmt;

use crate::notation::excerpt::excerpt;
use crate::phrases::{Phrase, phrase};

/// A way to write a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Form {
    /// A mark or a number for every square.
    Grid,
    /// One column for each row.
    #[default]
    Columns,
    /// A row and a column for each queen.
    Pairs,
    /// Chess names, such as `d5`.
    Squares,
    /// Forsyth–Edwards Notation.
    Fen,
    /// A SAT solver's variables, one for each square.
    Variables,
}

/// How some boards of a text are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Layout {
    /// The notation.
    pub form: Form,
    /// The number of the first row and column, if the text numbers them.
    pub base: Option<u32>,
    /// The mark that was taken for the queen of a grid.
    pub queen: Option<char>,
    /// Whether a number beside each list was taken for its label.
    pub is_numbered: bool,
}

impl Layout {
    pub(super) fn phrase(self) -> Phrase {
        let form = match self.form {
            Form::Grid => phrase!("form-grid"),
            Form::Columns if self.is_numbered => phrase!("form-numbered-columns"),
            Form::Columns => phrase!("form-columns"),
            Form::Pairs => phrase!("form-pairs"),
            Form::Squares => phrase!("form-squares"),
            Form::Fen => phrase!("form-fen"),
            Form::Variables => phrase!("form-variables"),
        };
        match (self.queen, self.base) {
            (Some(queen), _) => {
                phrase!("layout-with-queen", form = form, queen = excerpt(&queen.to_string()))
            }
            (None, Some(base)) => phrase!("layout-with-base", form = form, base = base),
            (None, None) => form,
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}
