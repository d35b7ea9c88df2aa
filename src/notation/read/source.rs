//! A window that slides over the text, and knows its line and column.

use std::io::Read;

use super::decode::Decoder;
use super::{MAX_LINE_BYTES, Position, ReadError};

pub(super) struct Source<R> {
    /// Until the input ends.
    decoder: Option<Decoder<R>>,
    text: String,
    used: usize,
    position: Position,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        let position = Position { line: 1, column: 1 };
        Self { decoder: Some(Decoder::new(input)), text: String::new(), used: 0, position }
    }

    /// Makes [`ahead`](Self::ahead) longer than `MAX_LINE_BYTES`, or else all that is left, which
    /// then ends in a line break.
    #[inline]
    pub(super) fn fill(&mut self) -> Result<(), ReadError> {
        if self.text.len() - self.used > MAX_LINE_BYTES || self.decoder.is_none() {
            return Ok(());
        }
        self.slide()
    }

    #[cold]
    fn slide(&mut self) -> Result<(), ReadError> {
        self.text.drain(..self.used);
        self.used = 0;
        while let Some(decoder) = &mut self.decoder
            && self.text.len() <= 2 * MAX_LINE_BYTES
        {
            let start = self.text.len();
            if !decoder.append_to(&mut self.text).map_err(ReadError::input)? {
                self.decoder = None;
                self.text.push('\n');
            }
            if self.text.as_bytes()[start..].contains(&0) {
                return Err(ReadError::new("this is not a text file: save it as text or CSV"));
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn ahead(&self) -> &str {
        &self.text[self.used..]
    }

    pub(super) fn position(&self) -> Position {
        self.position
    }

    /// Moves past this many bytes, none of them a line break.
    #[inline]
    pub(super) fn advance(&mut self, bytes: usize) {
        self.position = self.position.after(&self.ahead()[..bytes]);
        self.used += bytes;
    }

    /// Moves past the line break that lies this many bytes ahead.
    #[inline]
    pub(super) fn pass_break(&mut self, bytes: usize) {
        self.position = Position { line: self.position.line + 1, column: 1 };
        self.used += bytes + 1;
    }

    /// How many bytes are left of this line.
    pub(super) fn line_length(&self) -> Result<usize, ReadError> {
        self.ahead().find('\n').filter(|&length| length <= MAX_LINE_BYTES).ok_or_else(|| {
            let limit = MAX_LINE_BYTES >> 20;
            let message = format!("this line is no list, and longer than the limit of {limit} MiB");
            ReadError::at(self.position, message)
        })
    }

    pub(super) fn skip_line(&mut self) -> Result<(), ReadError> {
        self.pass_break(self.line_length()?);
        Ok(())
    }
}
