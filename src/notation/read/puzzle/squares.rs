//! From values to the squares that they name.

use super::meanings;
use super::source::Source;
use super::value::{self, Member, Value};
use crate::Square;
use crate::notation::excerpt::excerpt;
use crate::notation::read::queens::{self, Drawn, HOLE, Numbered};
use crate::notation::read::{Choice, Form, Notation, ReadError, Result, fen};
use crate::phrases::phrase;

/// Squares that one statement lists.
pub struct List {
    /// The index of its first byte.
    pub at: usize,
    pub numbered: Numbered,
    pub base: Base,
}

/// What a key says about counting from 0 or from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Base {
    Unknown,
    Usually(u32),
    Always(u32),
}

impl List {
    pub fn new(at: usize, numbered: Numbered) -> Self {
        Self { at, numbered, base: Base::Unknown }
    }
}

/// The pairs and the chess names among some values.
#[derive(Default)]
struct Gathered {
    pairs: Vec<i32>,
    names: Vec<i32>,
}

impl Source<'_> {
    /// The squares of a value: its pairs and its chess names, where it has any. With `may_be_flat`,
    /// or if the caller asked for pairs, `0 3 5 1` is two pairs.
    pub fn squares_of(
        self,
        value: Value<'_>,
        at: usize,
        may_be_flat: bool,
    ) -> Result<Vec<(usize, Numbered)>> {
        let may_be_flat = may_be_flat || self.options.notation == Some(Notation::Pairs);
        let mut gathered = Gathered::default();
        if gathered.add(value, may_be_flat).is_none() {
            let text = self.text[at..].lines().next().unwrap_or_default();
            let quoted = excerpt(text);
            return Err(self.error(at, phrase!("read-no-squares", text = quoted)));
        }
        let lists = [(Form::Pairs, gathered.pairs), (Form::Squares, gathered.names)];
        let lists = lists.into_iter().filter(|(_, numbers)| !numbers.is_empty());
        Ok(lists.map(|(form, numbers)| (at, Numbered::new(form, numbers))).collect())
    }

    /// The board, if the value draws one: a FEN, rows of marks, or a matrix.
    pub fn drawn_of(self, value: &Value<'_>, at: usize) -> Result<Option<Drawn>> {
        let placed = |error: ReadError| error.at(self.position(at));
        let rows = match value {
            Value::String(quoted) => {
                let text = unquoted(quoted);
                if fen::is_fen(&text) {
                    return fen::board(&text).map(Some).map_err(placed);
                }
                let rows: Vec<_> = text.lines().map(|row| row.replace(' ', "")).collect();
                Some(rows).filter(|rows| rows.len() > 1)
            }
            Value::List(items) => items.iter().map(|(_, row)| self.row_of(row)).collect(),
            _ => None,
        };
        let Some(rows) = rows else { return Ok(None) };
        let drawn = meanings::board(&rows, self.options).map_err(placed)?;
        // Either may mark the empty squares, but many write the other for a blocked one.
        if has_number(value, 0) && has_number(value, HOLE) {
            return Err(self.error(at, phrase!("read-zero-and-minus-one")));
        }
        Ok(Some(drawn))
    }

    fn row_of(self, row: &Value<'_>) -> Option<String> {
        let is_told = self.options.notation == Some(Notation::Matrix);
        let digit = |&number: &i32| match number {
            0 | HOLE => Some('0'),
            1 => Some('1'),
            _ => is_told.then_some('1'),
        };
        match row {
            Value::String(quoted) => {
                let text = unquoted(quoted);
                let is_square = matches!(value::line(&mut &text[..]), Ok(Value::Square(..)));
                let is_spaced = text.chars().skip(1).step_by(2).all(|it| it == ' ');
                let marks = if is_spaced { text.chars().step_by(2).collect() } else { text };
                (!is_square).then_some(marks)
            }
            Value::Numbers(numbers) if is_told || numbers.len() > 2 => {
                numbers.iter().map(digit).collect()
            }
            Value::List(cells) => {
                let mark = |(_, cell): &(&str, Value<'_>)| match cell {
                    Value::Number(number) => digit(number),
                    Value::Nothing => Some('0'),
                    Value::String(quoted) => match unquoted(quoted).as_str() {
                        "" => Some(' '),
                        mark => mark.parse().ok(),
                    },
                    _ => None,
                };
                cells.iter().map(mark).collect()
            }
            _ => None,
        }
    }

    /// The squares of a list, all of which must be on the board.
    pub fn place(self, list: List, size: u32, base: Option<u32>) -> Result<Vec<Square>> {
        let form = list.numbered.form;
        let here = || self.position(list.at);
        if base.is_none() && list.numbered.needs_base() {
            return Err(queens::unknown_base(size).at(here()));
        }
        let base = base.unwrap_or(0);
        let (squares, off_board) = list.numbered.squares(size, base, self.options.transpose);
        let Some(number) = off_board else { return Ok(squares) };
        if form == Form::Squares {
            return Err(self.error(list.at, phrase!("read-square-off-board", size = size)));
        }
        let last = (size + base).max(1) - 1;
        let fault =
            phrase!("read-off-board", number = number, size = size, first = base, last = last);
        let error = ReadError::new(fault).at(self.position(self.find(number, list.at)));
        Err(match form {
            Form::Columns if number as u32 == size => error.ask(Choice::EmptyRow),
            _ => error,
        })
    }

    /// The index at which this number is first written, from that index on.
    fn find(self, number: i32, from: usize) -> usize {
        let text = &self.text[from..];
        let written = number.to_string();
        let is_digit = |c: char| c.is_ascii_digit();
        let is_whole = |&at: &usize| {
            !text[..at].ends_with(is_digit) && !text[at + written.len()..].starts_with(is_digit)
        };
        from + text.match_indices(&written).map(|found| found.0).find(is_whole).unwrap_or(0)
    }
}

impl Gathered {
    /// `None` if any part of the value is no square.
    fn add(&mut self, value: Value<'_>, may_be_flat: bool) -> Option<()> {
        match value {
            Value::Nothing => {}
            Value::Square(file, rank) => self.names.extend([file, rank]),
            Value::Numbers(numbers) => {
                let are_pairs = numbers.len() <= 2 || may_be_flat;
                if !are_pairs || numbers.len() % 2 == 1 {
                    return None;
                }
                self.pairs.extend(numbers);
            }
            Value::List(items) => {
                for (_, item) in items {
                    self.add(item, false)?;
                }
            }
            Value::String(quoted) => {
                let text = unquoted(quoted);
                let mut rest = text.trim();
                if !rest.is_empty() {
                    let inner = value::line(&mut rest).ok()?;
                    let is_plain = rest.is_empty() && !text.contains(['"', '\'']);
                    return if is_plain { self.add(inner, may_be_flat) } else { None };
                }
            }
            Value::Object(members) => self.pairs.extend(pairs_of(&members)?),
            Value::Number(_) => return None,
        }
        Some(())
    }
}

fn has_number(value: &Value<'_>, wanted: i32) -> bool {
    match value {
        Value::Number(number) => *number == wanted,
        Value::Numbers(numbers) => numbers.contains(&wanted),
        Value::List(items) => items.iter().any(|(_, item)| has_number(item, wanted)),
        _ => false,
    }
}

/// The square of `{"row": 0, "col": 3}`, or those of `{0: 3, 1: 5}`.
fn pairs_of(members: &[Member<'_>]) -> Option<Vec<i32>> {
    let number = |member: &Member<'_>| match member.value {
        Value::Number(number) => Some(number),
        _ => None,
    };
    if let [first, second] = members
        && let Some(row_is_first) = value::is_row(first.name)
        && value::is_row(second.name) == Some(!row_is_first)
    {
        let (row, column) = if row_is_first { (first, second) } else { (second, first) };
        return Some(vec![number(row)?, number(column)?]);
    }
    let pairs = members.iter().map(|member| Some([member.name.parse().ok()?, number(member)?]));
    Some(pairs.collect::<Option<Vec<_>>>()?.concat())
}

pub fn unquoted(string: &str) -> String {
    serde_json::from_str(string).unwrap_or_else(|_| string[1..string.len() - 1].into())
}
