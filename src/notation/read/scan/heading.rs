//! Words that speak of a puzzle's rules. Skipping them like a title would turn blocked squares
//! into queens, or lose them.

use super::key::{self, Label, Style};
use super::{chess, line};
use crate::notation::read::error::excerpt;
use crate::notation::read::{Position, ReadError};

/// What else a heading of blocked squares may say.
const FILLERS: [&str; 8] = ["square", "cell", "position", "field", "row", "col", "the", "at"];

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_square(word: &str) -> bool {
    chess::square(word).is_some()
}

/// A label with no colon: `block` before a square, or a line such as `[Blocked squares]`.
pub fn label(text: &str) -> Option<Label<'_>> {
    let line = line::head(text, key::REACH);
    let is_value = |word: &str| is_square(word) || word.starts_with(|c| "([0123456789".contains(c));
    let value = line.split_inclusive([' ', '\t']).skip(1).skip_while(|word| !is_value(word));
    let name = &line[..line.len() - value.map(str::len).sum::<usize>()];
    let is_known = |word: &str| key::forbids(word) || key::has_stem(word, &FILLERS);
    let is_heading = !name.contains(['#', '%', '$', '/', ':', '=', '(', '{', '"'])
        && words(name).any(key::forbids)
        && words(name).all(is_known);
    is_heading.then_some(Label { name, style: Style::Caption, length: name.len() })
}

/// Fails if the text starts with a line that forbids something, and squares are in it or follow.
pub fn check_skipped(text: &str, at: Position, is_comment: bool) -> Result<(), ReadError> {
    let (line, after) = text.split_once('\n').unwrap_or_default();
    if !words(line).any(key::forbids) {
        return Ok(());
    }
    let next = after.trim_start().split(['\n', ']', ')']).next().unwrap_or_default();
    let starts_with_square = || match words(next).take(3).collect::<Vec<_>>()[..] {
        [row, column] if row.parse::<u32>().is_ok() => column.parse::<u32>().is_ok(),
        [first, ..] => is_square(first) && next.starts_with(first) && !first.starts_with('Q'),
        [] => false,
    };
    if !is_comment && words(line).any(is_square) || starts_with_square() {
        let message = format!(
            "{} leaves it unclear which squares are blocked: put `blocked:` or `queens:` before them",
            excerpt(line)
        );
        return Err(ReadError::at(at, message));
    }
    Ok(())
}

/// Fails for a key such as `rising`, whose numbers would be skipped like those of a remark.
pub fn check_key(name: &str, at: Position) -> Result<(), ReadError> {
    if words(name).any(|word| key::has_stem(word, &["rising", "falling"])) {
        let message = "in a file, write rising:7 and falling:2 as `diags = [[7, 1], [2, 0]]`";
        return Err(ReadError::at(at, message));
    }
    Ok(())
}
