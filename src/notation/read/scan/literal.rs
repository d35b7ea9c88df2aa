//! Whatever stands in brackets: JSON, Python, NumPy, MiniZinc, Essence and their like.
//!
//! No tree is built, since one pair of brackets may hold millions of boards. Each innermost list
//! goes to the builder as a row, and the end of the list around those ends their run.

use std::io::Read;

use super::super::build::{Cell, HOLE, Numbers, Role};
use super::super::error::excerpt;
use super::super::{MAX_NESTING, Position, ReadError};
use super::key::{Key, Style};
use super::{Scanner, Topic, chess, marks, numbers};
use crate::MAX_SIZE;

/// In a list, a mark is kept as this number plus its index in `MARKS`.
const FIRST_MARK: u32 = MAX_SIZE + 1;
const MARKS: [Cell; 7] =
    [Cell::Empty, Cell::Queen, Cell::Blocked, Cell::Star, Cell::Ring, Cell::Cross, Cell::Hash];

/// An open bracket.
pub struct Frame {
    closer: u8,
    start: Position,
    topic: Topic,
    /// The key whose value comes next.
    key: Option<Member>,
    /// The length of the rows of MiniZinc's `array2d`, which lists them all as one.
    wrap: Option<u32>,
    /// The values of `row` and `column`.
    square: [Option<(u32, Position)>; 2],
    has_rows: bool,
    has_names: bool,
}

enum Member {
    Named(Key, String),
    /// `{0: 1, 1: 3}`
    Row(u32, Position),
}

/// Whether the bracket that starts this text holds data, unlike `[INFO]` or `(92 solutions)`.
pub fn is_data(text: &str) -> bool {
    let inside = text.trim_start_matches(['[', '(', ' ']);
    let inside = &inside[..inside.floor_char_boundary(60)];
    let inside =
        inside.split(['\n', ']', ')', '"', '\'', '{', '(', '#', '%', '$']).next().unwrap_or("");
    let is_word = |word: &str| {
        word.len() > 2 && constant(word).is_none() && !["array", "int"].contains(&word)
    };
    !inside.split(|c: char| !c.is_alphabetic()).any(is_word)
        && !inside.contains("(c")
        && inside.matches(':').count() + inside.matches('/').count()
            < 2 + inside.matches(',').count()
}

fn constant(word: &str) -> Option<u32> {
    let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    (is(&["null", "none", "nil", "nan", "?"]).then_some(HOLE))
        .or(is(&["true"]).then_some(FIRST_MARK + 1))
        .or(is(&["false"]).then_some(FIRST_MARK))
}

impl<R: Read> Scanner<R> {
    /// Takes the opening bracket ahead.
    pub(super) fn open(&mut self) -> Result<(), ReadError> {
        let start = self.source.position();
        if self.frames.len() == MAX_NESTING {
            let message = format!("brackets nest deeper than the limit of {MAX_NESTING}");
            return Err(ReadError::at(start, message));
        }
        if !self.row.values.is_empty() {
            return Err(ReadError::at(start, "this list holds both single values and lists"));
        }
        let (topic, wrap) = match self.frames.last_mut() {
            None => (self.topic.clone(), None),
            Some(outer) => {
                outer.has_rows = true;
                (outer.topic_of_value(), outer.wrap)
            }
        };
        let closer = match self.source.ahead().as_bytes()[0] {
            b'[' => b']',
            b'(' => b')',
            _ => b'}',
        };
        let (key, square, has_rows, has_names) = (None, [None; 2], false, false);
        self.frames.push(Frame { closer, start, topic, key, wrap, square, has_rows, has_names });
        self.source.advance(1);
        Ok(())
    }

    /// Takes the next thing inside brackets.
    pub(super) fn inside(&mut self) -> Result<(), ReadError> {
        let (text, at) = (self.source.ahead(), self.source.position());
        let frame = self.frames.last().expect("a bracket is open");
        let Some(&first) = text.as_bytes().first() else {
            return Err(ReadError::at(frame.start, "this bracket is never closed"));
        };
        if first.is_ascii_digit() && frame.key.is_none() {
            let length = numbers::plain(text, at, &mut self.row);
            if length > 0 {
                self.source.advance(length);
                return Ok(());
            }
        }
        match first {
            b'\n' => self.source.pass_break(0),
            b' ' | b'\t' => self.source.advance(1),
            b',' if text[1..].trim_start_matches(' ').starts_with(',') => {
                return Err(ReadError::at(at, "a value is missing after this comma"));
            }
            b',' => self.source.advance(1),
            b';' | b'|' => {
                self.end_row()?;
                self.source.advance(1);
            }
            b'[' | b'(' | b'{' => self.open()?,
            b']' | b')' | b'}' if first == frame.closer => self.close()?,
            b']' | b')' | b'}' => {
                let (due, start) = (char::from(frame.closer), frame.start);
                return Err(ReadError::at(
                    at,
                    format_args!("expected `{due}` for the bracket at {start}"),
                ));
            }
            b':' | b'=' => self.numbered_member()?,
            b'"' | b'\'' => self.string(first)?,
            b'#' if !text[1..].trim_start_matches(' ').starts_with(char::is_alphabetic) => {
                self.word()?
            }
            b'#' | b'%' | b'$' => self.source.skip_line()?,
            b'/' if text.starts_with("//") => self.source.skip_line()?,
            _ => self.word()?,
        }
        Ok(())
    }

    fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("a bracket is open")
    }

    fn close(&mut self) -> Result<(), ReadError> {
        let is_empty = self.row.values.is_empty();
        self.end_row()?;
        self.source.advance(1);
        let frame = self.frames.pop().expect("a bracket is open");
        let is_in_record = self.frames.iter().any(|outer| outer.has_names);
        match (frame.square, &frame.topic) {
            ([Some(row), Some(column)], topic) => {
                let mut pair = Numbers::default();
                [row, column].into_iter().for_each(|(number, at)| pair.push(number, at));
                return self.builder.pairs(&pair, topic.role(frame.start)?);
            }
            ([None, None], Topic::Known(Role::Board | Role::Queens(_)))
            | (_, Topic::Unknown(_)) => {}
            _ if frame.has_names && !frame.has_rows => {
                return Err(ReadError::at(
                    frame.start,
                    "a square needs the keys `row` and `column`",
                ));
            }
            _ => {}
        }
        if frame.has_names && !is_in_record {
            self.builder.end_record()?;
        } else if frame.has_rows {
            self.builder.end_run()?;
        } else if is_empty
            && !is_in_record
            && self.frames.len() == 1
            && frame.topic == Topic::default()
        {
            // The one solution of N = 0.
            self.row.start = frame.start;
            self.builder.numbers(&mut self.row, Role::Board)?;
        }
        if self.frames.is_empty() && (frame.has_rows || is_empty) {
            self.topic = Topic::default();
        }
        Ok(())
    }

    /// Passes on the values gathered so far, if there are any.
    fn end_row(&mut self) -> Result<(), ReadError> {
        if self.row.values.is_empty() {
            return Ok(());
        }
        let frame = self.frames.last().expect("a bracket is open");
        let has_marks = self.row.extremes.greatest() >= FIRST_MARK;
        if !has_marks && frame.wrap.is_none() {
            let role = frame.topic.role(self.row.start)?;
            self.squares_in_line +=
                usize::from(self.frames.len() == 1 && self.row.values.len() == 2);
            return self.builder.numbers(&mut self.row, role);
        }
        let width = frame.wrap.map_or(self.row.values.len(), |width| width.max(1) as usize);
        for values in self.row.values.chunks(width) {
            let cell = |&value: &u32| match value {
                HOLE => Some(Cell::Empty),
                0 | 1 => Some(MARKS[value as usize]),
                _ => value.checked_sub(FIRST_MARK).map(|index| MARKS[index as usize]),
            };
            match (values.iter().map(cell).collect(), &frame.topic) {
                (_, Topic::Unknown(_)) if values.len() < 4 => {}
                (Some(cells), topic) => {
                    self.builder.row_of_cells(cells, self.row.start, topic.role(self.row.start)?)?
                }
                (None, _) => {
                    return Err(ReadError::at(
                        self.row.start,
                        "a row of a grid holds no number above 1",
                    ));
                }
            }
        }
        self.row.clear();
        Ok(())
    }

    /// Takes the colon after a number.
    fn numbered_member(&mut self) -> Result<(), ReadError> {
        let (&[row @ ..=MAX_SIZE], at) = (&self.row.values[..], self.row.start) else {
            return Err(self.unexpected());
        };
        self.row.clear();
        self.frame().key = Some(Member::Row(row, at));
        self.source.advance(1);
        Ok(())
    }

    fn string(&mut self, quote: u8) -> Result<(), ReadError> {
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

    fn word(&mut self) -> Result<(), ReadError> {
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
        let role = self.frame().topic_of_value().role(at).unwrap_or_default();
        self.frame().has_rows = true;
        if chess::is_fen(phrase) {
            let mut fen = chess::Fen::new(at);
            fen.feed(chess::ranks(phrase), at)?;
            return self.builder.board(fen.finish()?, role);
        }
        let names = || phrase.split([' ', ',']).filter(|name| !name.is_empty());
        if !is_ignored
            && names()
                .all(|name| chess::square(name).is_some_and(|(_, length)| length == name.len()))
        {
            let mut squares = names().filter_map(chess::square);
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
                return Err(ReadError::at(at, super::NOT_A_LIST));
            }
            Some(_) => {}
        }
        Ok(())
    }
}

impl Frame {
    /// Uses up the key. Nothing under an unknown key is known.
    fn topic_of_value(&mut self) -> Topic {
        match (self.key.take(), &self.topic) {
            (None | Some(Member::Row(..)), topic) | (_, topic @ Topic::Unknown(_)) => topic.clone(),
            (Some(Member::Named(Key::Rows(role), _)), _) => Topic::Known(role),
            (Some(Member::Named(_, name)), _) => Topic::Unknown(name),
        }
    }
}
