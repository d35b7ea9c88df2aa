//! The numbers of a line, and the *glue*: what stands between two of them.

use std::ops::Range;

use crate::notation::read::decode::PIECE_BYTES;
use crate::notation::read::queens::HOLE;

/// The text before a number, without its spaces.
#[derive(Default)]
pub struct Glue {
    pub text: String,
    pub closers: usize,
    /// The last bracket that it opens.
    pub opener: Option<char>,
    /// No bracket closes after that one, as it does in `(index)`.
    pub stays_open: bool,
    pub has_word: bool,
    /// The file, from 1, if the number is the rank of a chess name.
    pub file: Option<i32>,
}

impl Glue {
    fn new(text: &str) -> Self {
        let mut letters = text.chars().rev().take_while(|it| it.is_alphabetic());
        let file = match (letters.next(), letters.next(), letters.next()) {
            (Some(file), None | Some('Q'), None) if file.is_ascii() => Some(file as i32 & 31),
            _ => None,
        };
        Self {
            text: text.into(),
            closers: text.matches([')', ']', '}']).count(),
            opener: text.chars().rfind(|it| "([{".contains(*it)),
            stays_open: text.rfind(['(', '[', '{']) > text.rfind([')', ']', '}']),
            has_word: text.contains(char::is_alphabetic),
            file,
        }
    }
}

#[derive(Default)]
pub struct Numbers {
    pub values: Vec<i32>,
    /// For each value, and then for the end of the line: which of the `glues` is before it.
    ids: Vec<u8>,
    /// They are kept from line to line, since most lines have the same.
    glues: Vec<Glue>,
    /// Where each value stands, as far as the line's text is kept.
    pub spans: Vec<Range<usize>>,
    /// The text since the last value.
    pending: String,
    /// How many bytes of the line have been read.
    length: usize,
    scratch: String,
}

impl Numbers {
    pub fn clear(&mut self) {
        self.values.clear();
        // Those of an enormous board give their memory back.
        self.ids.clear();
        self.ids.shrink_to(1 << 16);
        self.spans.clear();
        self.pending.clear();
        self.length = 0;
        if self.glues.len() > 32 {
            self.glues.clear();
        }
    }

    pub fn len(&self) -> usize {
        self.ids.len().saturating_sub(1)
    }

    /// The same for equal glue. The index of the line's end is [`len`](Self::len).
    pub fn id(&self, index: usize) -> u8 {
        self.ids[index]
    }

    pub fn glue(&self, index: usize) -> &Glue {
        &self.glues[usize::from(self.ids[index])]
    }

    /// Whether any word stands among the first few numbers.
    pub fn has_words(&self) -> bool {
        (0..=self.len().min(8)).any(|index| self.glue(index).has_word)
    }

    /// How many bytes part this value from the one before it, or 0 if that is not known.
    pub fn gap(&self, index: usize) -> usize {
        self.spans.get(index).map_or(0, |span| span.start - self.spans[index - 1].end)
    }

    /// Reads the next piece of the line.
    pub fn add(&mut self, piece: &str) {
        let bytes = piece.as_bytes();
        let mut glue_start = 0;
        let mut previous_glue = None;
        let mut dotted_until = 0;
        let mut at = 0;
        while at < bytes.len() {
            let (value, span) = match bytes[at] {
                b'0'..=b'9' => number_at(piece, at, &mut dotted_until),
                b'N' | b'n' | b'_' => hole_at(bytes, at),
                _ => (None, at..at + 1),
            };
            at = span.end;
            let Some(value) = value else { continue };
            let glue = &bytes[glue_start..span.start];
            if previous_glue.is_some_and(|previous: &[u8]| previous.iter().eq(glue)) {
                self.ids.push(self.ids[self.ids.len() - 1]);
            } else {
                previous_glue = if self.pending.is_empty() { Some(glue) } else { None };
                self.pending.push_str(&piece[glue_start..span.start]);
                self.end_glue();
            }
            self.values.push(value);
            if self.length == 0 && span.end <= PIECE_BYTES / 4 || self.length + span.end <= 4096 {
                self.spans.push(self.length + span.start..self.length + span.end);
            }
            glue_start = span.end;
        }
        self.pending.push_str(&piece[glue_start..]);
        self.length += piece.len();
    }

    /// Ends the line.
    pub fn finish(&mut self) {
        self.end_glue();
    }

    fn end_glue(&mut self) {
        self.scratch.clear();
        for word in self.pending.split_ascii_whitespace() {
            if word.starts_with(char::is_alphabetic) && self.scratch.ends_with(char::is_alphabetic)
            {
                self.scratch.push(' ');
            }
            self.scratch.push_str(word);
        }
        // `a 5` is no chess name.
        if self.scratch.ends_with(char::is_alphabetic)
            && !self.pending.ends_with(char::is_alphabetic)
        {
            self.scratch.push(' ');
        }
        self.pending.clear();
        let known = self.glues.iter().position(|glue| glue.text == self.scratch);
        let id = known.unwrap_or(self.glues.len()).min(u8::MAX.into());
        if id == self.glues.len() {
            self.glues.push(Glue::new(&self.scratch));
        }
        self.ids.push(id as u8);
    }
}

/// The number that starts here, and its extent. `5ms`, `0.25` and `12:00:01` are words.
/// `dotted_until` remembers the end of a list such as `2.4.1.3`.
#[inline]
fn number_at(text: &str, start: usize, dotted_until: &mut usize) -> (Option<i32>, Range<usize>) {
    let bytes = text.as_bytes();
    let mut end = start;
    let mut value = 0u64;
    while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
        value = (value * 10 + u64::from(digit - b'0')).min(i32::MAX as u64);
        end += 1;
    }
    let mut value = Some(value as i32);
    let may_go_on = |next: &u8| matches!(next, b'.' | b':' | b'(') || next.is_ascii_alphabetic();
    if start >= *dotted_until && bytes.get(end).is_some_and(may_go_on) {
        (value, end) = longer_number(text, start..end, value, dotted_until);
    }
    let is_negative = start > 0
        && bytes[start - 1] == b'-'
        && (start == 1 || b" \t[({,;:=|".contains(&bytes[start - 2]));
    match value {
        Some(value) if is_negative => (Some(-value), start - 1..end),
        _ => (value, start..end),
    }
}

/// Gives the value and the end of what starts with these digits.
#[cold]
fn longer_number(
    text: &str,
    digits: Range<usize>,
    value: Option<i32>,
    dotted_until: &mut usize,
) -> (Option<i32>, usize) {
    let bytes = text.as_bytes();
    let digits_end =
        |from: usize| from + bytes[from..].iter().take_while(|it| it.is_ascii_digit()).count();
    let sign = bytes[digits.end];
    let mut end = digits.end;
    let mut parts = 1;
    while matches!(sign, b'.' | b':')
        && bytes.get(end) == Some(&sign)
        && digits_end(end + 1) > end + 1
    {
        end = digits_end(end + 1);
        parts += 1;
    }
    match (sign, parts) {
        (b'(', _) if digits.start > 0 && bytes[digits.start - 1].is_ascii_alphabetic() => {
            return (None, end);
        }
        (_, 4..) => {
            *dotted_until = end;
            return (value, digits.end);
        }
        (b'.', 3) => return (None, end),
        (b':', 3) if end - digits.end == ":00:00".len() => return (None, end),
        (b':' | b'(', _) => return (value, digits.end),
        _ => {}
    }
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
        end = digits_end(end + 2);
    }
    let unit = bytes[end..].iter().take_while(|it| it.is_ascii_alphanumeric()).count();
    let real: Option<f64> = text[digits.start..end + unit].parse().ok();
    let whole = real.filter(|real| real.fract() == 0.0 && unit == 0);
    (whole.map(|real| real as i32), end + unit)
}

/// `None`, `null`, `nil` or `_`, if that is the word that starts here.
fn hole_at(bytes: &[u8], start: usize) -> (Option<i32>, Range<usize>) {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let words: [&[u8]; 4] = [b"None", b"null", b"nil", b"_"];
    let starts_word = start == 0 || !is_part(&bytes[start - 1]);
    let word = words.into_iter().find(|word| bytes[start..].starts_with(word));
    match word.map(|word| start + word.len()) {
        Some(end) if starts_word && !bytes.get(end).is_some_and(is_part) => {
            (Some(HOLE), start..end)
        }
        _ => (None, start..start + 1),
    }
}
