//! Squares in a line of words. Skipping the line could turn a puzzle into another.

use super::chess;
use crate::notation::read::build::Mention;
use crate::notation::read::error::excerpt;
use crate::notation::read::{Position, ReadError};

/// Of the chess squares and pairs of numbers in a line, the one that fits the smallest board.
pub fn least(line: &str, at: Position) -> Option<Mention> {
    // The square is commented out, while `#b5` might be a blocked one.
    if line.starts_with("# ") {
        return None;
    }
    // Points and hyphens hold a version, a time or a date together.
    let words: Vec<_> = line
        .split(|c: char| !c.is_alphanumeric() && !".-".contains(c))
        .map(|word| word.trim_matches(['.', '-']))
        .filter(|word| !["", "row", "col", "column"].iter().any(|w| w.eq_ignore_ascii_case(word)))
        .collect();
    let mut squares: Vec<_> = words.array_windows().filter_map(|[a, b]| pair(a, b)).collect();
    squares.extend(words.iter().filter_map(|word| Some(chess::square(word)?.0)));
    // A line that is nothing but `b 5` or `3-1`.
    if let Some((first, second)) = line.split_once([' ', '-']) {
        let name = format!("{first}{second}");
        let joined = chess::square(&name).filter(|&(_, length)| length == name.len());
        squares.extend(pair(first, second).or(joined.map(|(square, _)| square)));
    }
    let reach = squares.into_iter().map(|[a, b]| a.max(b)).min()?;
    let message = format!(
        "{} may name a square of the puzzle: list it with the others, or put // before it",
        excerpt(line)
    );
    Some(Mention { reach, error: ReadError::at(at, message) })
}

/// The two parts of `1,000` are no pair.
fn pair(first: &str, second: &str) -> Option<[u32; 2]> {
    let number = |word: &str| word.parse().ok().filter(|_| word == "0" || !word.starts_with('0'));
    Some([number(first)?, number(second)?])
}
