//! Gathers the statements of one puzzle, by their keys.

mod bare;
mod diagonals;
mod finish;
mod guesses;

use super::grammar::Statement;
use super::source::Source;
use super::squares::{Base, List, unquoted};
use super::value::{self, Member, Value};
use crate::notation::excerpt::excerpt;
use crate::notation::read::keys::Key;
use crate::notation::read::queens::{Drawn, HOLE, Numbered};
use crate::notation::read::{Choice, Form, Notation, ReadError, Result};
use crate::phrases::phrase;
use diagonals::Excluded;
use guesses::{is_record, is_title};

/// How a key is written. CSPLib's `blocks` count from another base in JSON.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Json,
    Param,
    Atom,
    Other,
}

pub struct Record<'a> {
    source: Source<'a>,
    /// With the name of its key.
    size: Option<(u32, &'a str)>,
    base: Option<u32>,
    drawn: Option<(usize, Drawn)>,
    queens: Vec<List>,
    blocked: Vec<List>,
    excluded: Excluded,
    /// The names that have had a value, the latest last.
    names: Vec<&'a str>,
    /// The values that have no key.
    bare: Vec<(usize, Value<'a>)>,
    /// The key that heads the lines to come.
    heading: Option<(Key, Style)>,
    /// That heading, if it has no sign.
    open_title: Option<(usize, &'a str)>,
    column_is_first: bool,
    titles: Vec<(usize, &'a str)>,
    comments: Vec<(usize, &'a str)>,
    has_content: bool,
    /// A JSON object is the whole of its puzzle.
    is_closed: bool,
}

impl<'a> Record<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            source,
            size: None,
            base: None,
            drawn: None,
            queens: Vec::new(),
            blocked: Vec::new(),
            excluded: Excluded::default(),
            names: Vec::new(),
            bare: Vec::new(),
            heading: None,
            open_title: None,
            column_is_first: false,
            titles: Vec::new(),
            comments: Vec::new(),
            has_content: false,
            is_closed: false,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn add(&mut self, at: usize, statement: Statement<'a>) -> Result<()> {
        match statement {
            Statement::Comment(text) => {
                self.comments.push((at, text));
                return Ok(());
            }
            Statement::Words(text) if self.has_content || !is_title(text) => {
                return Err(self.source.not_understood(at, text));
            }
            Statement::Words(text) => {
                self.titles.push((at, text));
                return Ok(());
            }
            Statement::Drawn(drawn) => self.draw(at, drawn)?,
            Statement::PairsHeader(column_is_first) => self.column_is_first = column_is_first,
            Statement::Setting(name, value) => {
                let line = self.source.text[at..].split('\n').next().unwrap_or_default();
                let style = if line.contains(':') { Style::Other } else { Style::Param };
                self.setting(at, name, value, style)?;
                if Key::named(name) == Some(Key::Note) {
                    return Ok(());
                }
            }
            Statement::Heading(key, None) => {
                self.close_heading()?;
                self.heading = Some((key, Style::Other));
                // It is a title like any other, unless squares follow at once.
                self.open_title = self.source.text[at..].lines().next().map(|text| (at, text));
            }
            Statement::Heading(key, Some(value)) => {
                self.close_heading()?;
                self.set(at, key, "", value, Style::Other)?;
            }
            Statement::Atom(name, value) => self.atom(at, name, value)?,
            Statement::Values(Value::Object(members)) if is_record(&members) => {
                if self.has_content {
                    return Err(self.second_puzzle(at));
                }
                for Member { name, from, value } in members {
                    self.setting(self.source.index_of(from), name, Some(value), Style::Json)?;
                }
                self.is_closed = true;
            }
            Statement::Item(value) if self.heading.is_some() => self.bare.push((at, value)),
            Statement::Item(_) => {
                let line = self.source.text[at..].lines().next().unwrap_or_default();
                return Err(self.source.not_understood(at, line));
            }
            Statement::Values(mut value) => {
                if self.column_is_first
                    && let Value::Numbers(pair) = &mut value
                {
                    pair.reverse();
                }
                self.bare.push((at, value));
            }
        }
        self.has_content = true;
        Ok(())
    }

    fn second_puzzle(&self, at: usize) -> ReadError {
        self.source.error(at, phrase!("read-second-puzzle"))
    }

    fn setting(
        &mut self,
        at: usize,
        name: &'a str,
        value: Option<Value<'a>>,
        style: Style,
    ) -> Result<()> {
        let Some(key) = Key::named(name) else { return self.unknown(at, name, value, style) };
        // `blocked:` may start each of several lines in a row.
        let goes_on = self.names.last() == Some(&name)
            && style == Style::Other
            && !self.source.text[..at].ends_with("\n\n")
            && key != Key::Size;
        let is_repeated = self.names.iter().any(|earlier| earlier.eq_ignore_ascii_case(name));
        if is_repeated && !goes_on && key != Key::Note {
            return Err(self.second_puzzle(at));
        }
        if !goes_on && key != Key::Note {
            self.names.push(name);
        }
        self.close_heading()?;
        match value {
            None => self.heading = Some((key, style)),
            Some(value) => self.set(at, key, name, value, style)?,
        }
        Ok(())
    }

    /// A key that is not known may say anything, unless the caller has said what its squares are.
    fn unknown(
        &mut self,
        at: usize,
        name: &'a str,
        value: Option<Value<'a>>,
        style: Style,
    ) -> Result<()> {
        let value = value.unwrap_or(Value::Nothing);
        let squares = self.source.squares_of(value.clone(), at, false);
        let has_squares = squares.is_ok_and(|lists| !lists.is_empty());
        let error = self.source.error(at, phrase!("read-unknown-key", key = excerpt(name)));
        match self.source.options.blocks_bare {
            _ if !has_squares => Err(error),
            None => Err(error.ask(Choice::BareSquares)),
            Some(true) => self.set(at, Key::Blocked, name, value, style),
            Some(false) => self.set(at, Key::Queens, name, value, style),
        }
    }

    fn atom(&mut self, at: usize, name: &'a str, value: Value<'a>) -> Result<()> {
        match (Key::named(name), &value) {
            (Some(Key::Size), _) | (None, Value::Number(_)) if is_range_of_lines(name) => {
                let Value::Number(size) = value else { return Err(self.not_a_number(at, name)) };
                // `row(1). row(2).` count up to the size.
                let known = self.size.map_or(0, |known| known.0);
                self.size = Some((known.max(size.max(0) as u32), name));
                Ok(())
            }
            (Some(key), _) => self.set(at, key, name, value, Style::Atom),
            (None, _) => self.unknown(at, name, Some(value), Style::Atom),
        }
    }

    fn set(
        &mut self,
        at: usize,
        key: Key,
        name: &'a str,
        value: Value<'a>,
        style: Style,
    ) -> Result<()> {
        let number = match &value {
            Value::Number(number) => Some(*number),
            Value::String(quoted) => unquoted(quoted).trim().parse().ok(),
            _ => None,
        };
        let base = match (key, style) {
            (Key::Blocks, Style::Param) => Base::Always(1),
            (Key::Blocks, Style::Json) | (Key::Init, Style::Json | Style::Param) => Base::Always(0),
            (_, Style::Atom) => Base::Usually(1),
            _ => Base::Unknown,
        };
        match (key, number) {
            (Key::Note, _) if matches!(value, Value::List(_) | Value::Object(_)) => {
                Err(self.source.error(at, phrase!("read-unknown-key", key = excerpt(name))))
            }
            (Key::Note, _) => Ok(()),
            // `queens: 8` and `board: 8x8` give the size.
            (Key::Size | Key::Queens, Some(size)) => self.set_size(at, name, size),
            (Key::Base, Some(base @ (0 | 1))) => {
                self.base = Some(base as u32);
                Ok(())
            }
            (Key::Base, _) => Err(self.source.error(at, phrase!("read-bad-base"))),
            (Key::NumberOf(kind), Some(count)) => {
                self.excluded.state_number(at, kind, count);
                Ok(())
            }
            (Key::Size | Key::NumberOf(_), None) => Err(self.not_a_number(at, name)),
            (Key::Diagonals(kind), _) => self.excluded.add(self.source, at, kind, value),
            (Key::Blocked | Key::Blocks, _) => self.block(at, value, base),
            (Key::Queens, _)
                if self.is_list_of_two(at, &value) && !name.eq_ignore_ascii_case("queen") =>
            {
                Err(self.square_or_columns(at))
            }
            (Key::Queens | Key::Init, _) => self.place(at, value, base),
        }
    }

    /// Whether the value is `[0, 4]`, as a list of columns is written, and no option says what it is.
    /// `(0, 4)` and `[[0, 4]]` are one square.
    fn is_list_of_two(&self, at: usize, value: &Value<'_>) -> bool {
        let is_two = matches!(value, Value::Numbers(numbers) if numbers.len() == 2);
        if !is_two || self.source.options.notation.is_some() {
            return false;
        }
        let text = &self.source.text[at..];
        let Some(start) = text.find(|it: char| it.is_ascii_digit() || "[(".contains(it)) else {
            return false;
        };
        // `q[0] = 4` gives one row its column.
        let follows_name = text[..start].ends_with(char::is_alphabetic);
        text[start..].starts_with('[') && !follows_name
    }

    fn square_or_columns(&self, at: usize) -> ReadError {
        self.source.error(at, phrase!("read-two-numbers")).ask(Choice::Notation)
    }

    fn not_a_number(&self, at: usize, name: &str) -> ReadError {
        self.source.error(at, phrase!("read-not-a-number", key = excerpt(name)))
    }

    fn set_size(&mut self, at: usize, name: &'a str, size: i32) -> Result<()> {
        let size = crate::notation::read::size(&size.to_string());
        let size =
            size.map_err(|error| ReadError::untranslated(error).at(self.source.position(at)))?;
        if let Some((earlier, earlier_name)) = self.size
            && earlier != size
        {
            let fault = phrase!(
                "read-two-sizes",
                key = excerpt(name),
                size = size,
                other_key = excerpt(earlier_name),
                other_size = earlier
            );
            return Err(self.source.error(at, fault));
        }
        self.size = Some((size, name));
        Ok(())
    }

    fn block(&mut self, at: usize, value: Value<'_>, base: Base) -> Result<()> {
        let lists = self.source.squares_of(value, at, false)?;
        self.blocked.extend(lists.into_iter().map(|(at, numbered)| List { at, numbered, base }));
        Ok(())
    }

    fn draw(&mut self, at: usize, drawn: Drawn) -> Result<()> {
        let has_queens_twice = !self.queens.is_empty() && !drawn.queens.is_empty();
        if self.drawn.is_some() || has_queens_twice {
            return Err(self.second_puzzle(at));
        }
        // A grid under `blocked:` does not show queens.
        if self.heading.take().is_some_and(|(key, _)| key != Key::Queens) && self.bare.is_empty() {
            return Err(self.source.error(at, phrase!("read-not-a-square")));
        }
        // `4 4` above a grid gives its sides.
        let sides = [drawn.size as i32; 2];
        self.bare
            .pop_if(|(_, value)| matches!(value, Value::Numbers(numbers) if *numbers == sides));
        self.drawn = Some((at, drawn));
        Ok(())
    }

    /// Takes queens in any notation.
    fn place(&mut self, at: usize, mut value: Value<'_>, base: Base) -> Result<()> {
        // A list of solutions may have just one.
        while let Value::List(items) = &mut value
            && let [(_, Value::List(_) | Value::Numbers(_))] = &items[..]
            && !matches!(&items[0].1, Value::Numbers(pair) if pair.len() == 2)
        {
            value = items.remove(0).1;
        }
        if let Some(drawn) = self.source.drawn_of(&value, at)? {
            return self.draw(at, drawn);
        }
        if let Value::String(quoted) = value {
            let text = unquoted(quoted);
            let mut rest = text.trim();
            if let Ok(Value::Numbers(numbers)) = value::line(&mut rest)
                && rest.is_empty()
            {
                value = Value::Numbers(numbers);
            }
        }
        let notation = self.source.options.notation;
        let lists = match value {
            Value::Numbers(numbers)
                if notation == Some(Notation::Columns)
                    || notation != Some(Notation::Pairs) && !matches!(numbers.len(), 0 | 2) =>
            {
                vec![(at, self.columns(numbers))]
            }
            Value::List(rows) if rows.len() > 1 && rows.iter().all(is_long_list) => {
                let second = self.source.index_of(rows[1].0);
                let has_one_queen = |row: &(&str, Value<'_>)| match &row.1 {
                    Value::Numbers(row) => row.iter().filter(|&&it| it != 0).count() <= 1,
                    _ => false,
                };
                let error = self.second_puzzle(second);
                let may_be_matrix = rows.iter().all(has_one_queen);
                return Err(if may_be_matrix { error.ask(Choice::Notation) } else { error });
            }
            _ => self.source.squares_of(value, at, false)?,
        };
        for (at, numbered) in lists {
            let is_whole_board = |it: &Numbered| it.form == Form::Columns;
            let has_whole_board =
                self.queens.first().is_some_and(|it| is_whole_board(&it.numbered));
            let is_second = is_whole_board(&numbered) && !self.queens.is_empty();
            let has_drawn_queens = self.drawn.as_ref().is_some_and(|it| !it.1.queens.is_empty());
            if has_drawn_queens || has_whole_board || is_second {
                return Err(self.second_puzzle(at));
            }
            self.queens.push(List { at, numbered, base });
        }
        Ok(())
    }

    fn columns(&self, mut numbers: Vec<i32>) -> Numbered {
        if let Some(empty) = self.source.options.empty_row {
            for it in numbers.iter_mut().filter(|number| **number == empty) {
                *it = HOLE;
            }
        }
        Numbered::new(Form::Columns, numbers)
    }
}

fn is_range_of_lines(name: &str) -> bool {
    matches!(name, "num" | "number" | "row" | "col" | "column" | "line" | "n" | "size")
}

fn is_long_list(row: &(&str, Value<'_>)) -> bool {
    matches!(&row.1, Value::Numbers(numbers) if numbers.len() > 2)
}
