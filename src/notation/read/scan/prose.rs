//! Lines of words. They are skipped, unless they look like a board with a typing error.

use std::io::Read;

use super::{Place, Scanner, Topic, chess, heading, line, marks, mention, numbers};
use crate::notation::read::build::{NOT_A_SQUARE, Prose, Purpose};
use crate::notation::read::error::excerpt;
use crate::notation::read::{Choice, Mark, Position, ReadError, size};

pub fn is_comment(text: &str) -> bool {
    let is_sharp = text.starts_with('#')
        && !text.starts_with("#const")
        && !text[1..].starts_with(|c: char| c.is_ascii_digit());
    text.starts_with(['%', '$']) || text.starts_with("//") || is_sharp && looks_like_words(text)
}

fn looks_like_words(text: &str) -> bool {
    line::head(text, 200)
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().filter(|&c| marks::cell(c, &[]).is_none()).count() > 1)
}

/// Whether a line made of marks is a caption all the same: `#1`, `1.`, `1-` or `8 x 8`.
pub fn is_caption(line: &str) -> bool {
    let line = line.trim();
    match numbers::leading(line.strip_prefix('#').unwrap_or(line)) {
        None => false,
        Some((_, rest)) => {
            line.starts_with('#') && !line.contains('.')
                || [".", "-"].contains(&rest)
                || numbers::side(line).is_some_and(|side| side.parse::<u32>().is_ok())
        }
    }
}

/// Whether the text starts with a board's number, as in `1. 0 2 4 1 3`, and not a row of floats.
pub fn is_numbered(text: &str) -> bool {
    let after = numbers::leading(text).and_then(|(_, rest)| rest.strip_prefix(". "));
    after.and_then(numbers::leading).is_some_and(|(_, rest)| !rest.starts_with('.'))
}

/// Whether the text starts with a table's header such as `q1,q2,q3`, which are no chess squares.
pub fn is_header(text: &str) -> bool {
    let Some((line, next)) = text.split_once('\n') else { return false };
    let mut names = line.split([' ', '\t', ',', ';']).filter(|name| !name.is_empty());
    next.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit())
        && next.split('\n').next().is_some_and(|row| row.contains([' ', '\t', ',', ';']))
        && names.clone().count() > 2
        && names.all(|name| chess::square(name).is_some() && name.get(..1) == line.get(..1))
}

/// The length of the bullet or arrow that starts a text, if a bracket follows it.
pub fn bullet(text: &str) -> Option<usize> {
    let rest = text.trim_start_matches(['-', '*', '•', '>', '=', '→', ' ']);
    (rest.len() < text.len() && rest.starts_with(['[', '('])).then_some(text.len() - rest.len())
}

/// Why the text does not start with a number.
pub fn not_a_number(text: &str, at: Position) -> ReadError {
    let word = text.split([' ', '\t', '\n', ',', ';']).next().unwrap_or("");
    match numbers::value(word, at) {
        Some(Err(error)) => error,
        _ if word.is_empty() => {
            ReadError::at(at, "a number is missing here (a row with no queen is written -1)")
        }
        _ => ReadError::at(at, format_args!("{} is not a number", excerpt(word))),
    }
}

impl<R: Read> Scanner<R> {
    /// Skips the rest of a line that holds nothing known.
    pub(super) fn prose(&mut self) -> Result<(), ReadError> {
        let (length, at) = (self.source.line_length()?, self.source.position());
        let line = self.source.ahead()[..length].trim_end();
        let words: Vec<_> = line
            .split([' ', '\t', ',', ';', '|'])
            .filter(|word| !word.is_empty())
            .map(|word| word.trim_matches('"'))
            .collect();
        let is_marked_square = |word: &&str| word.get(1..).and_then(chess::square).is_some();
        let is_cut_short = self.squares_in_line > 1
            || self.squares_in_line == 1 && words.iter().any(is_marked_square)
            || line.starts_with([']', '}'])
            || line.contains("[[");
        if self.place == Place::AfterValue && is_cut_short {
            return Err(self.unexpected());
        }
        match self.builder.purpose {
            Purpose::Squares => return Err(ReadError::at(at, NOT_A_SQUARE)),
            Purpose::Puzzle => heading::check_skipped(self.source.ahead(), at, false)?,
            Purpose::Boards => {}
        }
        let is_about_queens = self.place != Place::AfterRemark && !is_caption(line);
        let numbers: Vec<_> = words.iter().filter_map(|word| numbers::value(word, at)).collect();
        let names: Vec<_> = numbers.iter().flatten().copied().collect();
        let doubt = typing_error(line, at, &self.builder.options.marks);
        if is_about_queens
            && numbers.len() > 2
            && 3 * numbers.len() > 2 * words.len()
            && !(numbers::are_names(&names) && numbers::leading(words[words.len() - 1]).is_some())
        {
            return Err(doubt.unwrap_or_else(|| first_fault(line, at)));
        }
        let is_broken_pair = self.place == Place::Start
            && matches!(words[..], [first, _] if numbers::leading(first).is_some_and(|(_, rest)| rest.is_empty()))
            && line.contains([',', ';']);
        if is_broken_pair {
            return Err(first_fault(line, at));
        }
        let squares = words.iter().filter(|word| chess::square(word).is_some()).count();
        if is_about_queens && squares > 2 && 2 * squares > words.len() {
            return Err(self.unexpected());
        }
        if let [first, second] = words[..]
            && first.to_lowercase().starts_with("col")
            && second.to_lowercase().starts_with("row")
        {
            self.builder.swap_pairs();
        }
        let doubt = doubt.or_else(|| match (&words[..], numbers.first()) {
            ([word], Some(Err(_))) if self.place == Place::Start => {
                size(word).err().map(|error| ReadError::at(at, error))
            }
            _ => None,
        });
        let side = words.iter().find_map(|word| size(numbers::side(word)?).ok());
        let is_puzzle = self.builder.purpose == Purpose::Puzzle;
        let mention = is_puzzle.then(|| mention::least(line, at)).flatten();
        self.source.pass_break(length);
        self.topic = Topic::default();
        self.builder.prose(Prose { start: at, doubt, side, mention })
    }
}

fn first_fault(line: &str, at: Position) -> ReadError {
    let end = numbers::any(&format!("{line}\n"), at, &mut Default::default());
    let rest = line[end..].trim_start_matches(' ');
    let rest = if end == 0 {
        rest
    } else {
        rest.strip_prefix([',', ';', '\t']).unwrap_or(rest).trim_start_matches(' ')
    };
    not_a_number(rest, at.after(&line[..line.len() - rest.len()]))
}

/// Why a line that is mostly marks is no row of a grid.
fn typing_error(line: &str, at: Position, given: &[(char, Mark)]) -> Option<ReadError> {
    let label = marks::edge_number(line).filter(|&number| marks::is_surely_label(number, line));
    let offset = marks::read(line, label, given, &mut Default::default()).err()?;
    let stranger = line[offset..]
        .chars()
        .next()
        .filter(|&c| marks::cell(c, given).is_none() && !c.is_ascii_digit())?;
    let count = |wanted: &dyn Fn(char) -> bool| line.chars().filter(|&c| wanted(c)).count();
    let known = count(&|c| marks::cell(c, given).is_some());
    let is_close = known > 1 && known > count(&|c| c == stranger) && !looks_like_words(line);
    let message =
        format!("{} is not a mark for a queen or a square", excerpt(&stranger.to_string()));
    is_close.then(|| {
        ReadError::at(at.after(&line[..offset]), message).decided_by(Choice::Mark(stranger))
    })
}
