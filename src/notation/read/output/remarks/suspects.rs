//! Skipped lines that may be boards. A text that has one does not pass.

use super::sizes::Sizes;
use crate::notation::excerpt::excerpt;
use crate::notation::read::output::found::Sentence;
use crate::notation::read::output::likeness::{is_like_board, is_mostly_numbers};
use crate::notation::read::{ReadError, Result};
use crate::phrases::phrase;

/// How many lines with numbers are remembered.
const MOST_KEPT: usize = 1000;

#[derive(Default)]
pub struct Suspects {
    /// Whether these are like boards depends on the sizes, which only the whole text shows.
    pub with_numbers: Vec<Sentence>,
    /// For the first line that is like a board of any size.
    first_doubt: Option<ReadError>,
}

impl Suspects {
    pub fn add(&mut self, line: u64, text: &str) {
        self.first_doubt.get_or_insert_with(|| like_a_board(line, text));
    }

    pub fn keep_if_it_has_numbers(&mut self, sentence: Sentence) {
        let kept = self.with_numbers.len();
        if kept >= MOST_KEPT || !sentence.text.contains(|it: char| it.is_ascii_digit()) {
            return;
        }
        // Half of the room is saved for the likelier ones.
        if kept < MOST_KEPT / 2 || is_mostly_numbers(&sentence.text) {
            self.with_numbers.push(sentence);
        }
    }

    pub fn finish(&mut self, sizes: &Sizes) -> Result<()> {
        for Sentence { line, text, .. } in &self.with_numbers {
            if sizes.met().chain(sizes.told).any(|size| is_like_board(text, size)) {
                return Err(like_a_board(*line, text));
            }
        }
        self.first_doubt.take().map_or(Ok(()), Err)
    }
}

fn like_a_board(line: u64, text: &str) -> ReadError {
    ReadError::on_line(line, phrase!("read-like-a-board", text = excerpt(text.trim())))
}
