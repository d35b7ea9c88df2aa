//! From bytes as editors, shells and terminals save them, to plain text with `\n` line ends.

use std::io::{self, Read};

const CHUNK: u64 = 256 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    /// Bytes that are not UTF-8 are taken as Latin-1.
    Utf8,
    Utf16(ByteOrder),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ByteOrder {
    Little,
    Big,
}

impl Encoding {
    /// UTF-16 shows by its byte-order mark, or else by the zero byte beside an ASCII letter.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Self::Utf16(ByteOrder::Little),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Self::Utf16(ByteOrder::Big),
            _ => Self::Utf8,
        }
    }
}

pub(super) struct Decoder<R> {
    input: R,
    encoding: Option<Encoding>,
    /// Between calls: the start of a character whose end is yet to come.
    bytes: Vec<u8>,
    cleaner: Cleaner,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, encoding: None, bytes: Vec::new(), cleaner: Cleaner::Text }
    }

    /// Appends the next stretch of text, and says whether more may follow.
    pub(super) fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        let more = self.input.by_ref().take(CHUNK).read_to_end(&mut self.bytes)? as u64 == CHUNK;
        let used = match *self.encoding.get_or_insert_with(|| Encoding::of(&self.bytes)) {
            Encoding::Utf8 => self.utf8(text, more),
            Encoding::Utf16(order) => self.utf16(text, order, more),
        };
        self.bytes.drain(..used);
        Ok(more)
    }

    fn utf8(&mut self, text: &mut String, more: bool) -> usize {
        let is_plain = |byte: u8| byte.wrapping_sub(b' ') < 0x5f || byte == b'\n';
        if self.cleaner == Cleaner::Text
            && self.bytes.iter().fold(true, |plain, &byte| plain & is_plain(byte))
            && let Ok(plain) = str::from_utf8(&self.bytes)
        {
            text.push_str(plain);
            return plain.len();
        }
        let mut used = 0;
        for chunk in self.bytes.utf8_chunks() {
            chunk.valid().chars().for_each(|c| self.cleaner.push(c, text));
            used += chunk.valid().len();
            if !more || used + chunk.invalid().len() < self.bytes.len() {
                chunk.invalid().iter().for_each(|&byte| self.cleaner.push(byte.into(), text));
                used += chunk.invalid().len();
            }
        }
        used
    }

    fn utf16(&mut self, text: &mut String, order: ByteOrder, more: bool) -> usize {
        let unit = |pair: &[u8; 2]| match order {
            ByteOrder::Little => u16::from_le_bytes(*pair),
            ByteOrder::Big => u16::from_be_bytes(*pair),
        };
        let mut pairs = self.bytes.as_chunks().0;
        if more && pairs.last().is_some_and(|last| (0xd800..0xdc00).contains(&unit(last))) {
            pairs = &pairs[..pairs.len() - 1];
        }
        for c in char::decode_utf16(pairs.iter().map(unit)) {
            self.cleaner.push(c.unwrap_or(char::REPLACEMENT_CHARACTER), text);
        }
        2 * pairs.len()
    }
}

/// Drops what is invisible, colour codes included, and undoes a word processor's typography.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cleaner {
    Text,
    AfterReturn,
    AfterEscape,
    InEscapeSequence,
}

impl Cleaner {
    fn push(&mut self, c: char, text: &mut String) {
        let before = std::mem::replace(self, Self::Text);
        match (before, c) {
            (Self::AfterEscape, '[' | '(') | (Self::InEscapeSequence, ' '..='?') => {
                *self = Self::InEscapeSequence;
            }
            (Self::AfterEscape | Self::InEscapeSequence, ' '..='~') | (Self::AfterReturn, '\n') => {
            }
            (Self::AfterReturn, '\r') => *self = Self::AfterReturn,
            (_, ' '..='~' | '\n' | '\t') => text.push(c),
            (_, '\x1b') => *self = Self::AfterEscape,
            (_, '\r') => {
                text.push('\n');
                *self = Self::AfterReturn;
            }
            (_, '\x0c' | '\u{2028}' | '\u{2029}') => text.push('\n'),
            (_, '\x1a' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}') => {}
            (_, '‘' | '’') => text.push('\''),
            (_, '“' | '”') => text.push('"'),
            (_, '−' | '–' | '—') => text.push('-'),
            (_, '…') => text.push_str("..."),
            _ => text.push(if c.is_whitespace() { ' ' } else { c }),
        }
    }
}
