//! The words, strings and numbers between brackets.

use std::io::Read;

use super::{FIRST_MARK, Frame, Member};
use crate::MAX_SIZE;
use crate::notation::read::build::{Cell, HOLE, Numbers, Purpose, Role};
use crate::notation::read::error::excerpt;
use crate::notation::read::scan::key::{Key, Style};
use crate::notation::read::scan::{NOT_A_LIST, Scanner, Topic, chess, heading, marks, numbers};
use crate::notation::read::{Position, ReadError};

/// The value of a word such as `null` or `True`.
pub fn constant(word: &str) -> Option<u32> {
    let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    (is(&["null", "none", "nil", "nan", "?"]).then_some(HOLE))
        .or(is(&["true"]).then_some(FIRST_MARK + 1))
        .or(is(&["false"]).then_some(FIRST_MARK))
}

impl<R: Read> Scanner<R> {
    pub(super) fn string(&mut self, quote: u8) -> Result<(), ReadError> {
        let (text, at) = (self.source.ahead(), self.source.position());
        let mut end = 1;
        loop {
            match text.as_bytes().get(end) {
                Some(&byte) if byte == quote => break,
                Some(b'\\') if text.as_bytes().get(end + 1) != Some(&b'\n') => end += 2,
                Some(b'\n') | None => return Err(ReadError::at(at, "this quote is never closed")),
                Some(_) => end += 1,
            }
        }
        let mut content = std::mem::take(&mut self.word);
        content.clear();
        content.push_str(&text[1..end]);
        self.source.advance(end + 1);
        self.term(&content, at, true)?;
        self.word = content;
        Ok(())
    }

    pub(super) fn word(&mut self) -> Result<(), ReadError> {
        let (text, at) = (self.source.ahead(), self.source.position());
        let length = text.find(|c| " \t\n,;|:=[](){}\"'".contains(c)).unwrap_or(text.len());
        let (word, rest) = (text[..length].to_owned(), &text[length..]);
        if let Some((first, after)) = numbers::leading(&word)
            && let Some((last, "")) = after.strip_prefix("..").and_then(numbers::leading)
        {
            // The second range of `array2d(1..8, 1..8, […])` is that of the columns.
            let has_range = std::mem::replace(&mut self.frame().has_rows, true);
            self.frame().wrap =
                last.checked_sub(first).filter(|_| has_range).map(|span| span.saturating_add(1));
        } else if word == "..." && !self.row.values.is_empty() {
            return Err(ReadError::at(at, "`...` hides part of this list: print it in full"));
        } else if rest.starts_with('(') && word.starts_with(char::is_alphabetic) {
            // Of `np.int64(3)` only the number counts, and of Essence's `int(1..8)` nothing.
            let argument = rest[1..rest.floor_char_boundary(30)]
                .split_once(')')
                .map_or("", |(inside, _)| inside);
            let is_scalar = numbers::leading(argument).is_some() && !argument.contains([',', '\n']);
            let (number, skipped) = (argument.parse().ok(), argument.len() + 2);
            self.source.advance(length + if is_scalar { skipped } else { 0 });
            return number
                .filter(|&n| n <= MAX_SIZE)
                .map_or(Ok(()), |number| self.scalar(number, at));
        } else {
            self.source.advance(length);
            return self.term(&word, at, false);
        }
        self.source.advance(length);
        Ok(())
    }

    /// Takes a word or a string, which the source has just passed.
    fn term(&mut self, term: &str, at: Position, is_quoted: bool) -> Result<(), ReadError> {
        let rest = self.source.ahead().trim_start_matches(' ');
        if rest.starts_with([':', '='])
            && numbers::leading(term).is_none_or(|(_, rest)| !rest.is_empty())
        {
            self.source.advance(self.source.ahead().len() - rest.len() + 1);
            if self.builder.purpose == Purpose::Puzzle {
                heading::check_key(term, at)?;
            }
            let key = self.known(Key::of(term, Style::Member));
            let frame = self.frame();
            (frame.key, frame.has_names) = (Some(Member::Named(key, term.into())), true);
            return Ok(());
        }
        let is_digit_row =
            is_quoted && term.len() > 3 && term.bytes().all(|byte| byte == b'0' || byte == b'1');
        let is_ignored = match &self.frames.last().expect("a bracket is open") {
            Frame { key: Some(Member::Named(key, _)), .. } => *key == Key::Unknown,
            frame => matches!(frame.topic, Topic::Unknown(_)) && is_quoted,
        };
        let is_keyed = self.frame().key.is_some();
        let mut characters = term.trim().chars();
        if is_ignored && is_keyed {
            self.frame().key = None;
            Ok(())
        } else if let Some(number) =
            numbers::value(term, at).filter(|_| !is_ignored && (is_keyed || !is_digit_row))
        {
            self.scalar(number?, at)
        } else if let Some(constant) =
            constant(term).or((term == "_" && !is_quoted).then_some(HOLE))
        {
            self.scalar(constant, at)
        } else if let (first, None) = (characters.next(), characters.next())
            && let Some(cell) =
                first.map_or(Some(Cell::Empty), |c| marks::cell(c, &self.builder.options.marks))
        {
            self.scalar(FIRST_MARK + cell as u32, at)
        } else {
            self.phrase(term, at.plus(is_quoted.into()), is_ignored)
        }
    }

    /// Takes a term that holds more than one value.
    fn phrase(&mut self, phrase: &str, at: Position, is_ignored: bool) -> Result<(), ReadError> {
        let key = self.frames.last().and_then(|frame| frame.key.as_ref());
        if let Some(Member::Named(Key::Setting(_), _)) = key {
            return Err(ReadError::at(at, format_args!("{} is not a number", excerpt(phrase))));
        }
        // A value such as `"result": "sat"` says nothing of the board.
        let is_optional =
            is_ignored || matches!(key, Some(Member::Named(Key::Rows(Role::Queens(_)), _)));
        let topic = self.frame().topic_of_value();
        let role = topic.role(at).unwrap_or_default();
        self.frame().has_rows = true;
        if chess::is_fen(phrase) {
            let mut fen = chess::Fen::new(at);
            fen.feed(chess::ranks(phrase), at)?;
            return self.builder.board(fen.finish()?, role);
        }
        let names = || phrase.split([' ', ',']).filter(|name| !name.is_empty());
        if names().all(|name| chess::square(name).is_some_and(|(_, length)| length == name.len())) {
            let (mut squares, role) = (names().filter_map(chess::square), topic.role(at)?);
            return squares.try_for_each(|(square, _)| self.builder.square(square, at, role));
        }
        let mut columns = Numbers::default();
        if phrase.contains([' ', ','])
            && numbers::any(&format!("{phrase}\n"), at, &mut columns) == phrase.len()
            && !is_ignored
        {
            return self.builder.numbers(&mut columns, role);
        }
        for line in phrase.split_terminator("\\n") {
            match marks::read(line, None, &self.builder.options.marks, &mut self.cells) {
                Ok(()) => {
                    self.cells.start = at;
                    self.builder.cells(&self.cells, role)?;
                }
                Err(_) if is_optional && !phrase.contains(".Q") => break,
                Err(_) => {
                    let message =
                        format!("{} is no number, square or row of a grid", excerpt(line));
                    return Err(ReadError::at(at, message));
                }
            }
        }
        Ok(())
    }

    fn scalar(&mut self, value: u32, at: Position) -> Result<(), ReadError> {
        let frame = self.frames.last_mut().expect("a bracket is open");
        let is_number = value <= MAX_SIZE;
        match frame.key.take() {
            None => self.row.push(value, at),
            Some(Member::Named(..)) if matches!(frame.topic, Topic::Unknown(_)) => {}
            Some(Member::Row(row, start)) if is_number => {
                let mut pair = Numbers::default();
                pair.push(row, start);
                pair.push(value, at);
                frame.has_rows = true;
                self.builder.pairs(&pair, frame.topic.role(start)?)?;
            }
            Some(Member::Named(Key::Row, _)) if is_number => frame.square[0] = Some((value, at)),
            Some(Member::Named(Key::Column, _)) if is_number => frame.square[1] = Some((value, at)),
            Some(Member::Named(Key::Setting(setting), _)) if is_number => {
                self.builder.setting(setting, value, at)?;
            }
            Some(Member::Named(Key::Setting(_), name)) => {
                return Err(ReadError::at(
                    at,
                    format_args!("{} must be a number from 0", excerpt(&name)),
                ));
            }
            Some(Member::Named(key, _)) if key.needs_list() && is_number => {
                return Err(ReadError::at(at, NOT_A_LIST));
            }
            Some(_) => {}
        }
        Ok(())
    }
}
