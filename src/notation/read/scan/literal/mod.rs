//! Whatever stands in brackets: JSON, Python, NumPy, MiniZinc, Essence and their like.
//!
//! No tree is built, since one pair of brackets may hold millions of boards. Each innermost list
//! goes to the builder as a row, and the end of the list around those ends their run.

mod value;

use std::io::Read;

use super::key::Key;
use super::{Scanner, Topic, numbers};
use crate::MAX_SIZE;
use crate::notation::read::build::{Cell, HOLE, Numbers, Role};
use crate::notation::read::{MAX_NESTING, Position, ReadError};
use value::constant;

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
