//! Finds the rows of marks in a line: one, as in `| . | Q | . |`, or many, as in `[".Q", "Q."]`.

use std::ops::Range;

use super::word::{Kind, Reading, Word, is_binary, kind_of};
use crate::notation::read::decode::UNDECODED;
use crate::notation::read::marks::{self, BARS};

/// A row of a grid.
pub struct Row {
    pub line: u64,
    /// One for each square or label. A number is its last digit.
    pub marks: String,
    pub width: usize,
    /// The line, unless it has other rows or is very long.
    pub text: String,
    pub has_queen: bool,
    /// It may as well be a rule or a border, such as `-----` or `+--+--+`.
    pub may_be_rule: bool,
}

#[derive(Default)]
pub struct Cells {
    words: Vec<Word>,
}

impl Cells {
    /// Gives each row to `take`, with whether a board ends after it. Says whether there were any.
    pub fn rows(&mut self, line: u64, text: &str, mut take: impl FnMut(Row, bool)) -> bool {
        if !self.split(text) || !self.are_marks(text) {
            return false;
        }
        let reading = self.reading(text);
        let mut marks = String::new();
        let mut width = 0;
        let mut rows = 0;
        for (index, word) in self.words.iter().enumerate() {
            width += word.push_marks(text, reading, &mut marks);
            let is_last = index + 1 == self.words.len();
            // In `[ ][Q][ ]`, each square has brackets of its own.
            let ends_row = reading == Reading::EachIsARow
                || word.closers > 0 && width > 1 && self.is_list_end(index);
            if ends_row || is_last {
                let is_whole_line = is_last && rows == 0 && text.len() < 8000;
                let row =
                    Row::new(line, marks.clone(), width, if is_whole_line { text } else { "" });
                marks.clear();
                take(row, word.closers > usize::from(reading != Reading::EachIsARow));
                width = 0;
                rows += 1;
            }
        }
        true
    }

    fn is_list_end(&self, index: usize) -> bool {
        index > 0 && self.words[index - 1].closers == 0
    }

    /// Says whether the line can be marks at all.
    fn split(&mut self, text: &str) -> bool {
        self.words.clear();
        let has_brackets = text.contains(['[', '(', '{']);
        let has_bars = text.contains(BARS);
        // Only these may have nothing between them for an empty square.
        let delimiter = match has_brackets
            || has_bars
            || text.trim_start().starts_with(['\'', '"']) && text.ends_with(',')
        {
            true => None,
            false => ['\t', ';', ','].into_iter().find(|&it| text.contains(it)),
        };
        let mut field_is_blank = true;
        let mut at = 0;
        while let Some(character) = text[at..].chars().next() {
            let rest = &text[at + character.len_utf8()..];
            let mut end = at + character.len_utf8();
            let words = self.words.len();
            match character {
                UNDECODED => return false,
                _ if Some(character) == delimiter || has_bars && BARS.contains(&character) => {
                    if std::mem::replace(&mut field_is_blank, true) {
                        self.push(text, at..at, false);
                    }
                    at = end;
                    continue;
                }
                '"' | '\'' => {
                    let Some(length) = rest.find(character) else { return false };
                    self.push(text, end..end + length, true);
                    end += length + 1;
                }
                '[' | '(' if rest.trim_start_matches(' ').starts_with([']', ')']) => {
                    self.push(text, at..at, false);
                }
                ']' | ')' | '}' => {
                    if let Some(word) = self.words.last_mut() {
                        word.closers += 1;
                    }
                }
                // Python writes bytes as `b'Q'`.
                'b' if rest.starts_with('\'') => {}
                _ if is_separator(character) => {}
                _ => {
                    end += rest.find(is_separator).unwrap_or(rest.len());
                    self.push(text, at..end, false);
                }
            }
            field_is_blank &= self.words.len() == words;
            // Only a label may be prose, so a sentence is given up at once.
            if self.words.len() > 3 && self.words[self.words.len() - 1].kind == Kind::Prose {
                return false;
            }
            at = end;
        }
        if field_is_blank && (has_bars || delimiter.is_some()) {
            self.push(text, at..at, false);
        }
        true
    }

    fn push(&mut self, text: &str, range: Range<usize>, is_quoted: bool) {
        let kind = kind_of(&text[range.clone()], is_quoted);
        self.words.push(Word { range, closers: 0, is_quoted, kind });
    }

    /// Drops a label such as `row 3` or `array(`, and says whether the rest is marks.
    fn are_marks(&mut self, text: &str) -> bool {
        if let Some(last) = self.words.iter().rposition(|word| word.kind == Kind::Prose) {
            let after = text[self.words[last].range.end..].trim_start();
            let has_number =
                matches!(self.words.get(last + 1), Some(Word { kind: Kind::Number(_), .. }));
            if !(after.starts_with(['[', '(']) || has_number && self.words.len() > last + 3) {
                return false;
            }
            self.words.drain(..=last);
        }
        // The number of `1 [[False, True, …` is that of the board.
        if let Some(Word { kind: Kind::Number(_), range, .. }) = self.words.first()
            && text[range.end..].trim_start().starts_with("[[")
        {
            self.words.remove(0);
        }
        // `Q = queen` explains the marks.
        let is_word = |word: &Word| marks::of_word(&text[word.range.clone()]).is_some();
        if text.contains(['=', ':', 'Q'])
            && self.words.iter().any(is_word)
            && !self.words.iter().skip(1).all(is_word)
        {
            return false;
        }
        // `True` on its own says whether the search has succeeded.
        if matches!(&self.words[..], [only] if is_word(only)) {
            return false;
        }
        self.find_binary_row(text);
        let mut numbers = 0;
        let mut zeros = 0;
        let mut others = 0;
        let mut has_queen = false;
        let mut has_odd_mark = false;
        for (index, word) in self.words.iter().enumerate() {
            let is_edge = index == 0 || index + 1 == self.words.len();
            let after = &text[word.range.end..];
            match word.kind {
                Kind::Number(digit) => {
                    numbers += 1;
                    zeros += usize::from(digit == '0');
                }
                Kind::Mark(' ') if is_edge => {}
                // `q(1,2)`, `Queen(1,2)` and `Q[0] = 1` name something.
                Kind::Mark(_) if names_value(&text[word.range.clone()], after) => return false,
                Kind::Mark(mark) => {
                    others += 1;
                    has_queen |= marks::is_queen(mark);
                    has_odd_mark |= mark.is_alphabetic() || "*#@".contains(mark);
                }
                Kind::Marks(_) if text[word.range.clone()].contains(['>', '<', '\\']) => {
                    others += 1
                }
                Kind::Marks(length) => others += length,
                Kind::Prose => return false,
            }
        }
        // `_` is also a row with no queen, in a list of columns.
        let is_hole = |word: &Word| matches!(word.kind, Kind::Mark('_') | Kind::Number(_));
        let is_large = |word: &Word| matches!(word.kind, Kind::Number('2'..));
        let is_list = self.words.iter().all(is_hole) && self.words.iter().skip(1).any(is_large);
        // Two numbers may be labels. With a sign between each two, more are a list.
        let is_mostly_marks = others > numbers && (numbers <= 2 || others > numbers + 2);
        let is_odd_among_zeros = has_odd_mark && others == 1 && zeros > 2 && zeros + 1 >= numbers;
        let is_blank = others + numbers == 0 && !self.words.is_empty();
        // `q1,q2,q3` heads columns.
        let is_name =
            |word: &Word| word.range.len() > 1 && matches!(word.kind, Kind::Mark('Q' | 'q'));
        if self.words.len() > 1 && self.words.iter().all(is_name) {
            return false;
        }
        has_queen || is_mostly_marks && !is_list || is_odd_among_zeros || is_blank
    }

    /// `0100` is a row of marks where bars or two equal labels enclose it.
    fn find_binary_row(&mut self, text: &str) {
        let [first, row, last] = &mut self.words[..] else { return };
        let written = &text[row.range.clone()];
        let is_enclosed = text[first.range.clone()] == text[last.range.clone()];
        if is_enclosed && written.len() > 3 && is_binary(written) {
            row.kind = Kind::Marks(written.len());
        }
    }

    fn reading(&self, text: &str) -> Reading {
        let lengths = || {
            self.words.iter().filter_map(|word| match word.kind {
                Kind::Marks(length) => Some(length),
                _ => None,
            })
        };
        let count = lengths().count();
        let (Some(shortest), Some(longest)) = (lengths().min(), lengths().max()) else {
            return Reading::EachIsASquare;
        };
        if count == 1 {
            // At most two labels and a bar stand beside a whole row.
            let is_row = self.words.len() == 1 || self.words.len() <= 4 && longest > 2;
            return if is_row { Reading::AllAreOneRow } else { Reading::EachIsASquare };
        }
        let is_narrow = longest < 4;
        let has_own_brackets = self.words.iter().all(|word| word.closers > 0);
        if text.contains(BARS) || has_own_brackets && is_narrow {
            return Reading::EachIsASquare;
        }
        let is_list =
            text.trim_start().starts_with(['[', '(', '{', '"', '\'']) || text.ends_with([']', ',']);
        let is_square = count == longest && shortest == longest;
        let are_rows = match is_narrow {
            true if is_list => count == self.words.len() && count.is_multiple_of(longest),
            true => is_square && text.contains('/'),
            false => is_square || is_list,
        };
        match (are_rows, is_narrow) {
            (true, _) => Reading::EachIsARow,
            (false, true) => Reading::EachIsASquare,
            (false, false) => Reading::AllAreOneRow,
        }
    }
}

impl Row {
    fn new(line: u64, marks: String, width: usize, text: &str) -> Self {
        let drawn = marks.trim_matches(' ');
        let first = drawn.chars().next().unwrap_or(' ');
        let is_one_stroke = "-=_~*#+".contains(first) && drawn.chars().all(|mark| mark == first);
        let is_border = drawn.chars().all(|mark| "-+= ".contains(mark)) && !text.contains("- ")
            || drawn.contains(marks::is_frame);
        Self {
            line,
            width,
            text: text.into(),
            has_queen: marks.contains(marks::is_queen),
            may_be_rule: is_one_stroke || is_border && first != ' ',
            marks,
        }
    }
}

/// Whether a word, with this text after it, is the name of something that has numbers.
fn names_value(word: &str, after: &str) -> bool {
    let opens = after.starts_with(['(', '[']) || after.starts_with('=') || after.starts_with(" = ");
    let value = || after.trim_start_matches([' ', '(', '[', '=']);
    opens
        && word.starts_with(char::is_alphabetic)
        && value().starts_with(|it: char| it.is_ascii_digit())
}

fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | ',' | ';' | '/' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}'
    ) || BARS.contains(&character)
}

/// Where the marks start, after a label such as `row 2:` or `board =`.
pub fn after_label(text: &str) -> usize {
    let is_sign = |&at: &usize| {
        let before = text[..at].trim_end_matches(['"', '\'']);
        let after = &text[at + 1..];
        let opens = after.trim_start().starts_with(['[', '(', '"', '\'']);
        let is_word_end = |it: char| it.is_alphanumeric() || it == ')' || it == UNDECODED;
        match text.as_bytes()[at] {
            // `D:` within a row is a queen and an empty square.
            b':' if before.trim_end_matches(char::is_alphabetic).ends_with(':') => false,
            b':' => before.ends_with(is_word_end) && (opens || after.starts_with([' ', '\t'])),
            _ => before.trim_end().ends_with(is_word_end) && opens,
        }
    };
    let start = &text.as_bytes()[..text.len().min(200)];
    memchr::memchr2_iter(b':', b'=', start).rfind(is_sign).map_or(0, |at| at + 1)
}

/// A quick test that spares most lines of numbers a second look.
pub fn may_have_marks(text: &str) -> bool {
    let is_of_numbers = |byte: u8| byte.is_ascii_digit() || b" ,[]()".contains(&byte);
    let has_binary_row = || text.split(' ').take(3).any(|it| it.len() > 3 && is_binary(it));
    !text.bytes().all(is_of_numbers)
        || text.contains(",,")
        || text.contains("[ ]")
        || has_binary_row()
}
