//! From bytes to plain text, which is handed out whole or line by line.

use std::io::{ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Options;
use super::error::{ReadError, Result};
use crate::phrases::phrase;

/// What stands in the text for bytes that did not decode.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;
/// A longer line is handed out in pieces, so that a list of millions need not be held as text.
pub const PIECE_BYTES: usize = 1 << 20;
/// This much of a text is enough to tell what kind it is.
const START_BYTES: usize = 16 << 10;

pub struct Text<R> {
    /// Until the input ends.
    input: Option<DecodeReaderBytes<R, Vec<u8>>>,
    cleaner: Cleaner,
    buffer: String,
    /// How much of the buffer has been handed out.
    used: usize,
}

/// What comes after a piece of text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum After {
    LineBreak,
    MoreOfTheLine,
    Nothing,
}

impl<R: Read> Text<R> {
    pub fn new(input: R, options: &Options) -> Self {
        let encoding = options.encoding.map_or(encoding_rs::UTF_8, |chosen| chosen.0);
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .bom_override(true)
            .build(input);
        Self { input: Some(decoder), cleaner: Cleaner::Text, buffer: String::new(), used: 0 }
    }

    /// The first few pages. It uses nothing up.
    pub fn start(&mut self) -> Result<&str> {
        while self.buffer.len() < START_BYTES && self.fill()? {}
        Ok(&self.buffer)
    }

    /// All that is left.
    pub fn whole(&mut self) -> Result<String> {
        while self.fill()? {}
        self.buffer.drain(..std::mem::take(&mut self.used));
        Ok(std::mem::take(&mut self.buffer))
    }

    /// The next line without its line break, or the next piece of a very long one. A piece ends
    /// after a space or a comma, so that no number is cut in two.
    pub fn piece(&mut self) -> Result<Option<(&str, After)>> {
        let mut searched = 0;
        let (length, after) = loop {
            let fresh = &self.buffer.as_bytes()[self.used + searched..];
            if let Some(at) = memchr::memchr(b'\n', fresh) {
                break (searched + at, After::LineBreak);
            }
            if searched > PIECE_BYTES
                && let Some(at) = memchr::memrchr3(b' ', b',', b'\t', fresh)
            {
                break (searched + at + 1, After::MoreOfTheLine);
            }
            searched += fresh.len();
            if !self.fill()? {
                break (searched, After::Nothing);
            }
        };
        if after == After::Nothing && length == 0 {
            return Ok(None);
        }
        let piece = &self.buffer[self.used..][..length];
        self.used += length + usize::from(after == After::LineBreak);
        Ok(Some((piece, after)))
    }

    /// Adds to the buffer, and says whether the input may have more.
    fn fill(&mut self) -> Result<bool> {
        let Some(input) = &mut self.input else { return Ok(false) };
        self.buffer.drain(..std::mem::take(&mut self.used));
        let mut chunk = [0; 16 << 10];
        match input.read(&mut chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => {
                return Err(ReadError::new(phrase!("read-failed", cause = error.to_string())));
            }
            Ok(0) => self.input = None,
            // The decoder gives whole characters.
            Ok(length) => match str::from_utf8(&chunk[..length]) {
                Ok(chunk) if !chunk.contains('\0') => self.cleaner.add(chunk, &mut self.buffer),
                _ => return Err(ReadError::new(phrase!("read-not-text"))),
            },
        }
        Ok(self.input.is_some())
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
    fn add(&mut self, chunk: &str, text: &mut String) {
        let is_plain = |byte: u8| byte.wrapping_sub(b' ') < 0x5f || byte == b'\n';
        if *self == Self::Text && chunk.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
            text.push_str(chunk);
        } else {
            for c in chunk.chars() {
                self.push(c, text);
            }
        }
    }

    fn push(&mut self, c: char, text: &mut String) {
        let before = std::mem::replace(self, Self::Text);
        match (before, c) {
            (Self::AfterEscape, '[' | '(') | (Self::InEscapeSequence, ' '..='?') => {
                *self = Self::InEscapeSequence;
            }
            (Self::AfterEscape | Self::InEscapeSequence, ' '..='~') => {}
            (Self::AfterReturn, '\n') => {}
            (Self::AfterReturn, '\r') => *self = Self::AfterReturn,
            (_, ' '..='~' | '\n' | '\t') => text.push(c),
            (_, '\x1b') => *self = Self::AfterEscape,
            (_, '\r') => {
                text.push('\n');
                *self = Self::AfterReturn;
            }
            (_, '\x0c' | '\u{2028}' | '\u{2029}') => text.push('\n'),
            (_, '\x1a' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}') => {}
            (_, '\u{1f3fb}'..='\u{1f3ff}') => {} // An emoji's skin tone.
            (_, '‘' | '’') => text.push('\''),
            (_, '“' | '”') => text.push('"'),
            (_, '−' | '–' | '—') => text.push('-'),
            (_, '：') => text.push_str(": "),
            (_, '０'..='９') => text.extend(char::from_digit(c as u32 - '０' as u32, 10)),
            (_, '，' | '、') => text.push(','),
            (_, '（') => text.push('('),
            (_, '）') => text.push(')'),
            (_, '…') => text.push_str("..."),
            _ => text.push(if c.is_whitespace() { ' ' } else { c }),
        }
    }
}
