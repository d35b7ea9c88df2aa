//! Boards as a terminal draws them. Their empty squares may be blank, so only the names under
//! them show where the columns are.
//!
//! ```text
//! 4   ♛       4     ♛
//! 3       ♛   3 ♛
//! 2 ♛         2       ♛
//! 1     ♛     1   ♛
//!   a b c d     a b c d
//! ```

use super::numbers::leading;
use crate::Square;
use crate::notation::read::Position;
use crate::notation::read::build::Drawn;

/// The most rows to look ahead for the names.
const MAX_ROWS: usize = 1000;

/// The boards that start this text, and how many lines they take, if it starts with such boards.
pub fn read(text: &str, start: Position) -> Option<(Vec<Drawn>, usize)> {
    let mut rows = Vec::new();
    let mut last_rank = None;
    let mut lines = text.split('\n').take(MAX_ROWS + 1);
    let names = loop {
        let line = lines.next()?;
        match rank(line).filter(|&rank| last_rank.is_none_or(|last| rank.abs_diff(last) == 1)) {
            Some(rank) => last_rank = Some(rank),
            None => break line,
        }
        rows.push(line);
    };
    // Any number with a 0 or 1 on the line below would pass for an empty board of one square.
    let size = Some(rows.len()).filter(|&size| size > 1 || rows.concat().contains(is_mark))?;
    let places = places(names, size)?;

    let empty = |_| Drawn { size: size as u32, queens: Vec::new(), blocked: Vec::new(), start };
    let mut boards: Vec<_> = (0..places.len() / size).map(empty).collect();
    for (row, line) in (0..).zip(rows) {
        for (place, c) in line.chars().enumerate().filter(|&(_, c)| is_mark(c)) {
            let index = places.binary_search(&place).ok()?;
            let (board, square) =
                (&mut boards[index / size], Square::new(row, (index % size) as u32));
            match c {
                '♛' | '♕' | 'Q' => board.queens.push(square),
                '#' => board.blocked.push(square),
                _ => {}
            }
        }
    }
    Some((boards, size + 1))
}

/// The strokes show the line of an attack.
fn is_mark(c: char) -> bool {
    matches!(c, '♛' | '♕' | 'Q' | '#' | '.' | '-' | '|' | '/' | '\\')
}

/// The number that starts a row, which has no other numbers.
fn rank(line: &str) -> Option<u32> {
    let (rank, _) = leading(line.trim_start())?;
    let is_drawn = |word: &str| word.chars().all(|c| is_mark(c) || c == '!');
    let mut words = line.split(' ').filter(|word| !is_drawn(word));
    words.all(|word| word.parse() == Ok(rank)).then_some(rank)
}

/// Where each column's name ends, if the line names `size` columns for each of some boards.
fn places(line: &str, size: usize) -> Option<Vec<usize>> {
    let number = |name: &str| match name.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter & 31)),
        _ => name.parse().ok(),
    };
    let first = number(line.split_whitespace().next()?).filter(|&first| first <= 1)?;
    let (mut places, mut place) = (Vec::new(), 0);
    for name in line.split(' ') {
        place += name.len() + 1;
        if !name.is_empty() {
            number(name).filter(|&number| number == first + places.len() % size)?;
            places.push(place - 2);
        }
    }
    places.len().is_multiple_of(size).then_some(places)
}
