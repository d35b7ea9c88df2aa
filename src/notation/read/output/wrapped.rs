//! Fetches lines, and joins those that one list is wrapped onto.

use std::io::Read;

use super::numbers::Numbers;
use crate::notation::read::Result;
use crate::notation::read::decode::{After, Text};

/// A list with only spaces between its numbers is not wrapped before this column.
const WRAPPING_WIDTH: usize = 60;

#[derive(Default)]
pub struct Fetcher {
    /// How many lines of the text have been read.
    pub count: u64,
    /// Whether the text ended with neither a line break nor a closing bracket.
    pub stops_in_line: bool,
    /// The line before ended with an opening bracket.
    follows_opener: bool,
}

/// How much of a line is in its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fetched {
    Whole,
    /// It is an enormous list, whose numbers have been read on the way.
    Start,
}

impl Fetcher {
    /// Puts the next line into `text`. Without `numbers`, it takes each line as it is.
    pub fn fetch(
        &mut self,
        input: &mut Text<impl Read>,
        text: &mut String,
        mut numbers: Option<&mut Numbers>,
    ) -> Result<Option<Fetched>> {
        text.clear();
        let count_before = self.count;
        let joins = numbers.is_some();
        // Set once the text has grown too long to keep.
        let mut streamed: Option<&mut Numbers> = None;
        let mut open_brackets = isize::from(self.follows_opener);
        while let Some((piece, after)) = input.piece()? {
            match &mut streamed {
                Some(numbers) => numbers.add(piece),
                None => text.push_str(piece),
            }
            let end = piece.trim_end();
            let may_go_on = after == After::MoreOfTheLine || joins && may_be_wrapped(end);
            if may_go_on {
                open_brackets += piece.bytes().map(bracket_step).sum::<isize>();
            }
            if may_go_on
                && numbers.is_some()
                && is_enormous_list(text)
                && let Some(numbers) = numbers.take()
            {
                numbers.clear();
                numbers.add(text);
                streamed = Some(numbers);
            }
            if after == After::MoreOfTheLine {
                continue;
            }
            self.count += 1;
            self.follows_opener = end.ends_with(['[', '{']);
            self.stops_in_line = after == After::Nothing && !end.ends_with([']', ')', '}']);
            if !may_go_on || open_brackets <= 0 {
                break;
            }
            match &mut streamed {
                Some(numbers) => numbers.add(" "),
                None => text.push(' '),
            }
        }
        if let Some(numbers) = streamed {
            numbers.finish();
            return Ok(Some(Fetched::Start));
        }
        let has_line = self.count > count_before || !text.is_empty();
        Ok(has_line.then_some(Fetched::Whole))
    }
}

/// Whether a list that is open at the end of this line would go on in the next.
fn may_be_wrapped(line: &str) -> bool {
    let is_full = line.len() >= WRAPPING_WIDTH;
    match line.strip_suffix(',') {
        Some(before) => {
            let ends_in_hole = before.ends_with("None") || before.ends_with("null");
            ends_in_value(before) || ends_in_hole || is_full && before.ends_with('\'')
        }
        None => is_full && ends_in_value(line),
    }
}

/// Whether the text ends as `3`, `3.`, `True` or `'Q'` does.
fn ends_in_value(text: &str) -> bool {
    match text.as_bytes() {
        [.., b'0'..=b'9'] | [.., b'\'', _, b'\''] => true,
        // A sentence may end in a number and a full stop too.
        [.., b'0'..=b'9', b'.'] => {
            let list = text.rsplit('[').next().unwrap_or(text);
            !list.contains(char::is_alphabetic)
        }
        _ => text.ends_with("True") || text.ends_with("False"),
    }
}

fn bracket_step(byte: u8) -> isize {
    isize::from(matches!(byte, b'[' | b'(' | b'{'))
        - isize::from(matches!(byte, b']' | b')' | b'}'))
}

/// Whether the start of a line is so long, and so full of large numbers, that it is no grid.
fn is_enormous_list(text: &str) -> bool {
    if text.len() < 1 << 18 {
        return false;
    }
    let end = &text[text.floor_char_boundary(text.len() - 1000)..];
    let has_large_digit = end.contains(|it: char| ('2'..='9').contains(&it));
    has_large_digit && !end.contains(|it: char| it.is_alphabetic() || it == '"')
}
