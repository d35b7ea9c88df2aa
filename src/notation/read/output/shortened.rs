//! Node, NumPy, pandas and Prolog leave out parts of a long list as they print it. What is left
//! says nothing of the program.

use crate::notation::excerpt::excerpt;
use crate::notation::read::{ReadError, marks};
use crate::phrases::phrase;

/// What stands in for a list that is nested too deeply.
const STAND_INS: [&str; 3] = ["[Array]", "[Object]", "[...], [...]"];
/// So many items stand beside the dots in a list. Prose such as `0, 1, ..., 7` has fewer.
const EDGE_ITEMS: usize = 3;

/// Watches the lines of a text for signs that something was left out.
#[derive(Default)]
pub struct Shortened {
    /// The latest line that is not blank has only numbers or lists.
    follows_items: bool,
    /// That line is dots, and follows one that has.
    dots: Option<(u64, String)>,
}

impl Shortened {
    /// Notes a line that is known to be only numbers.
    pub fn numbers(&mut self) -> Option<ReadError> {
        self.follows_items = true;
        self.dots.take().map(|(line, text)| refusal(line, &text))
    }

    /// Notes any other line that is not blank.
    pub fn line(&mut self, line: u64, text: &str) -> Option<ReadError> {
        if is_shortened(text) {
            return Some(refusal(line, text));
        }
        let follows_items = std::mem::replace(&mut self.follows_items, has_only_items(text));
        if self.follows_items {
            return self.numbers();
        }
        self.dots = (follows_items && stands_for_rows(text)).then(|| (line, text.into()));
        None
    }
}

pub fn refusal(line: u64, text: &str) -> ReadError {
    ReadError::on_line(line, phrase!("read-shortened", text = excerpt(text.trim())))
}

/// Whether the line shows it by itself.
fn is_shortened(text: &str) -> bool {
    // Most lines with dots are the rows of a grid, and have neither.
    let has_bracket = text.contains('[');
    if !has_bracket && !text.contains(|it: char| it.is_ascii_digit()) {
        return false;
    }
    if has_bracket && STAND_INS.iter().any(|stand_in| text.contains(stand_in)) {
        return true;
    }
    text.contains("...")
        && (text.contains(" more item") || has_dots_among_items(text) || is_cut_cell(text))
}

/// `[0 2 5 ... 8 6 4]` or `[0, 2, 5, ...]`
fn has_dots_among_items(text: &str) -> bool {
    let mut rest = text.split([' ', ',', '\t']).filter(|word| !word.is_empty());
    let mut items_before = 0;
    while let Some(word) = rest.next() {
        if items_before >= EDGE_ITEMS {
            let has_items_after =
                || rest.clone().take(EDGE_ITEMS).filter(|it| is_item(it)).count() == EDGE_ITEMS;
            // NumPy wraps a list of rows, so that fewer may follow on this line.
            let goes_on = || has_items_after() || text.contains('\'');
            if word.starts_with("...]") || word == "..." && goes_on() {
                return true;
            }
        }
        items_before = if is_item(word) { items_before + 1 } else { 0 };
    }
    false
}

/// Whether a word is a number, a truth value or a quoted row, with any brackets around it.
fn is_item(word: &str) -> bool {
    let word = word.trim_end_matches([']', ')']);
    let word = word.rsplit(['[', '(']).next().unwrap_or(word);
    word.parse::<f64>().is_ok() || marks::of_word(word).is_some() || word.starts_with('\'')
}

/// pandas cuts a wide cell, as in `0  [(0, 0), (1, 4), (2...`.
fn is_cut_cell(text: &str) -> bool {
    let is_open = || text.matches('[').count() > text.matches(']').count();
    text.starts_with(|it: char| it.is_ascii_digit()) && text.ends_with("...") && is_open()
}

/// Whether a line is a numbered row of a table, or a part of a list of lists.
fn has_only_items(text: &str) -> bool {
    let text = text.trim_matches(is_spacing);
    let is_listed = text.starts_with(|it: char| it.is_ascii_digit() || it == '[' || it == '\'');
    is_listed && !text.contains(|it: char| it.is_alphabetic() && !marks::is_queen(it))
}

/// Whether a line is dots in line with the rows around it. A bare `...` may only part two boards.
fn stands_for_rows(text: &str) -> bool {
    let mut words = text.split(is_spacing).filter(|word| !word.is_empty());
    text.contains(' ') && text.contains("..") && words.all(|word| word == ".." || word == "...")
}

fn is_spacing(character: char) -> bool {
    matches!(character, ' ' | ',' | '|') || marks::is_frame(character)
}
