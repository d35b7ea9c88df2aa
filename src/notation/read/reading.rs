//! How a text was read, so that its owner can see whether that is what was meant.

use std::fmt;

use super::{Entry, Layout};
use crate::notation::excerpt::excerpt;
use crate::phrases::{Count, Language, Phrase, phrase};

/// How many layouts and skipped lines are remembered.
const MOST_KEPT: usize = 4;
/// How many named sizes are remembered.
const MOST_SIZES: usize = 1000;

/// A line, or a part of one, that was taken for no part of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// From 1.
    pub line: u64,
    /// How it starts.
    pub text: String,
}

/// How a text was read. It displays as a line or two of English.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The first few layouts of its boards.
    #[doc(hidden)]
    pub layouts: Vec<Layout>,
    /// The first few lines that were skipped.
    pub skipped: Vec<Skipped>,
    /// How many were skipped in all.
    pub skipped_lines: u64,
    /// Whether a skipped line seems to name a square.
    pub(super) skips_a_square: bool,
    /// Whether a puzzle's grid has labels, and not those of chess.
    pub(super) has_own_labels: bool,
    /// Whether some squares of a puzzle, or the lines of its grid, were numbered from 1.
    pub(super) counts_from_one: bool,
    /// Whether some heading says that solutions follow.
    pub(crate) promises_boards: bool,
    /// Whether some line states a total in words, and not as a bare number.
    pub(crate) has_worded_total: bool,
    /// The first line such as `Step 3`, near which a board may be one of the search.
    pub(crate) first_step: Option<u64>,
    pub(crate) totals: Vec<StatedTotal>,
    /// The sizes that lines such as `N = 5` announce.
    pub(crate) named_sizes: Vec<NamedSize>,
}

/// A text's own word on how many solutions there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StatedTotal {
    pub line: u64,
    pub size: Option<u32>,
    pub total: u128,
    /// It says `unique` or the like, which some mean up to symmetry.
    pub may_be_unique: bool,
    /// No word that we know says what it counts, so it may count something else.
    pub is_bare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamedSize {
    pub line: u64,
    pub size: u32,
}

impl Reading {
    pub(super) fn add(&mut self, entry: &Entry) {
        let is_new = !entry.board.queens().is_empty() && !self.layouts.contains(&entry.layout);
        if is_new && self.layouts.len() < MOST_KEPT {
            self.layouts.push(entry.layout);
        }
    }

    pub(super) fn skip(&mut self, line: u64, text: &str) {
        self.skipped_lines += 1;
        if self.skipped.len() < MOST_KEPT {
            self.skipped.push(Skipped { line, text: text.trim().chars().take(80).collect() });
        }
    }

    /// For a skipped line that has turned out to be a board.
    pub(super) fn unskip(&mut self, line: u64) {
        if let Some(index) = self.skipped.iter().position(|it| it.line == line) {
            self.skipped.remove(index);
            self.skipped_lines -= 1;
        }
    }

    pub(super) fn name_size(&mut self, line: u64, size: u32) {
        let is_new = self.named_sizes.iter().all(|named| named.size != size);
        if is_new && self.named_sizes.len() < MOST_SIZES {
            self.named_sizes.push(NamedSize { line, size });
        }
    }

    /// A sentence on the layouts and one on the skipped lines, where there are any.
    pub fn sentences(&self, language: Language) -> Vec<String> {
        let mut sentences = Vec::new();
        let layouts = self.layouts.iter().map(|layout| layout.phrase());
        let both =
            |first: Phrase, second: Phrase| phrase!("reading-and", first = first, second = second);
        if let Some(layouts) = layouts.reduce(both) {
            sentences.push(phrase!("reading-layouts", layouts = layouts));
        }
        let quote =
            |it: &Skipped| phrase!("reading-line", line = it.line, text = excerpt(&it.text));
        let listed =
            |first: Phrase, second: Phrase| phrase!("comma", first = first, second = second);
        if let Some(lines) = self.skipped.iter().map(quote).reduce(listed) {
            let more = self.skipped_lines - self.skipped.len() as u64;
            sentences.push(phrase!("reading-skipped", lines = lines, more = Count(more)));
        }
        sentences.iter().map(|sentence| sentence.say(language)).collect()
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentences(Language::English).join("\n"))
    }
}
