//! Guesses at what a statement is, where the grammar allows two things.

use crate::notation::read::puzzle::value::{self, Member, Value};

/// Whether a line is prose. One that is mostly numbers or squares is a part of the puzzle.
pub fn is_title(text: &str) -> bool {
    let is_square =
        |word: &&str| matches!(value::item(&mut &word[..], 0), Ok(Value::Square(1..=16, _)));
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_prose =
        |word: &&str| !word.is_ascii() || word.len() > 2 && !word.contains(char::is_numeric);
    let has_prose = words().any(|word| is_prose(&word)) || !text.is_ascii() && words().count() == 0;
    let has_pair =
        text.contains(['(', '[']) && words().filter(|it| it.parse::<u8>().is_ok()).count() > 1;
    has_prose && !has_pair && !words().any(|word| is_square(&word))
}

/// Whether an object has keys, and is not one square or a map from rows to columns.
pub fn is_record(members: &[Member<'_>]) -> bool {
    let names_line =
        |it: &Member<'_>| it.name.parse::<u32>().is_ok() || value::is_row(it.name).is_some();
    !members.iter().all(names_line)
}
