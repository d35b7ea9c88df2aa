//! The text of a puzzle, and the errors that point into it.

use crate::notation::excerpt::excerpt;
use crate::notation::read::decode::UNDECODED;
use crate::notation::read::{Options, Position, ReadError};
use crate::phrases::{Phrase, phrase};

/// The text of a puzzle, and what the caller has said about it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub options: &'a Options,
}

impl Source<'_> {
    /// The index at which this end of the text starts.
    pub fn index_of(self, rest: &str) -> usize {
        self.text.len() - rest.len()
    }

    pub fn position(self, at: usize) -> Position {
        Position::within(self.text, at)
    }

    pub fn error(self, at: usize, cause: Phrase) -> ReadError {
        ReadError::new(cause).at(self.position(at))
    }

    /// The error that quotes what is left over.
    pub fn not_understood(self, at: usize, text: &str) -> ReadError {
        let position = self.position(at);
        if text.contains(UNDECODED) {
            return ReadError::undecoded(position.line, text);
        }
        ReadError::new(phrase!("read-not-understood", text = excerpt(text))).at(position)
    }
}
