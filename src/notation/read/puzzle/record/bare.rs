//! The values of a puzzle that have no key on their own line.

use super::Record;
use crate::notation::excerpt::excerpt;
use crate::notation::read::keys::Key;
use crate::notation::read::puzzle::squares::Base;
use crate::notation::read::puzzle::value::Value;
use crate::notation::read::queens::HOLE;
use crate::notation::read::{Choice, Form, Notation, Result};
use crate::phrases::phrase;

type Lines<'a> = Vec<(usize, Value<'a>)>;

impl<'a> Record<'a> {
    /// Takes the lines of values since the last key. They are that key's, if it had none.
    pub(super) fn close_heading(&mut self) -> Result<()> {
        let lines = std::mem::take(&mut self.bare);
        let heading = self.heading.take();
        let title = self.open_title.take();
        match heading {
            None if lines.is_empty() => Ok(()),
            Some(_) if lines.is_empty() => {
                self.titles.extend(title);
                Ok(())
            }
            Some((key, style)) if key != Key::Note => {
                let at = lines[0].0;
                let value = self.as_one_value(lines);
                self.set(at, key, "", value, style)
            }
            _ => self.keyless(lines),
        }
    }

    /// Several lines are a list of them.
    fn as_one_value(&self, mut lines: Lines<'a>) -> Value<'a> {
        if lines.len() == 1 {
            return lines.remove(0).1;
        }
        let number = |(_, value): &(usize, Value<'_>)| match value {
            Value::Number(number) => Some(*number),
            Value::Nothing => Some(HOLE),
            _ => None,
        };
        if let Some(numbers) = lines.iter().map(number).collect() {
            return Value::Numbers(numbers);
        }
        let text = self.source.text;
        Value::List(lines.into_iter().map(|(at, value)| (&text[at..], value)).collect())
    }

    fn keyless(&mut self, mut lines: Lines<'a>) -> Result<()> {
        let has_header = self.take_size(&mut lines)?;
        let Some(&(at, _)) = lines.first() else { return Ok(()) };
        // Squares below `blocked: a1` may belong to it, or be queens.
        let latest_key = self.names.last().and_then(|name| Key::named(name));
        let follows_rule = latest_key.is_some_and(Key::is_blocked);
        let value = self.as_one_value(lines);
        let told = self.source.options.blocks_bare;
        if told == Some(true) {
            return self.block(at, value, Base::Unknown);
        }
        let fills_board = matches!(&value, Value::Numbers(numbers) if numbers.len() == 2)
            && self.size.is_some_and(|size| size.0 == 2)
            && self.source.options.notation.is_none();
        if fills_board || self.is_list_of_two(at, &value) {
            return Err(self.square_or_columns(at));
        }
        let known_lists = self.queens.len();
        self.place(at, value, Base::Unknown)?;
        // Only a key says that these belong to the grid.
        if self.drawn.is_some() && self.queens.len() > known_lists {
            return Err(self.second_puzzle(at));
        }
        let is_of_squares =
            self.queens[known_lists..].iter().any(|it| it.numbered.form != Form::Columns);
        if told.is_some() || !is_of_squares {
            return Ok(());
        }
        let has_words = |remark: &&(usize, &str)| {
            remark.1.contains(|c: char| c.is_alphabetic() || !c.is_ascii())
        };
        let doubt = match self.titles.iter().chain(&self.comments).find(has_words) {
            Some(&(at, text)) => {
                self.source.error(at, phrase!("read-title-over-squares", text = excerpt(text)))
            }
            None if has_header || follows_rule => {
                self.source.error(at, phrase!("read-bare-squares"))
            }
            None => return Ok(()),
        };
        Err(doubt.ask(Choice::BareSquares))
    }

    /// Takes off a first line that gives the size. Says whether the number of squares followed it,
    /// as in the problems of programming contests.
    fn take_size(&mut self, lines: &mut Lines<'a>) -> Result<bool> {
        let options = self.source.options;
        let is_number =
            |line: &(usize, Value<'_>)| matches!(line.1, Value::Number(_) | Value::Nothing);
        let is_pair =
            |line: &(usize, Value<'_>)| matches!(&line.1, Value::Numbers(it) if it.len() == 2);
        let at = lines[0].0;
        let following = lines.len() - 1;
        let is_bracketed = self.source.text[at..].starts_with(['[', '(']);
        let (size, has_count) = match &mut lines[..] {
            [(_, Value::Number(_))] if options.notation == Some(Notation::Digits) => {
                let written = self.source.text[at..].chars().map_while(|it| it.to_digit(10));
                let columns: Vec<_> = written.map(|digit| digit as i32).collect();
                lines[0].1 = Value::Numbers(columns);
                return Ok(false);
            }
            [(_, Value::Number(0))] if options.size == Some(1) => {
                lines[0].1 = Value::Numbers(vec![0]);
                return Ok(false);
            }
            all if all.len() > 1 && all.iter().all(is_number) => {
                if all.len() < 4 {
                    return Err(self.source.error(all[1].0, phrase!("read-second-number")));
                }
                return Ok(false);
            }
            [(_, Value::Number(size)), (_, Value::Number(count)), ..]
                if *count as usize + 1 == following =>
            {
                let size = *size;
                lines.remove(1);
                (size, true)
            }
            [(_, Value::Number(size)), ..] => (*size, false),
            // `8 0 0 0 0 4 0 0 0`
            [(_, Value::Numbers(numbers))]
                if options.empty_row == Some(0)
                    && !is_bracketed
                    && self.size.is_none()
                    && options.size.is_none_or(|size| size as usize + 1 == numbers.len())
                    && numbers.first() == Some(&(numbers.len() as i32 - 1)) =>
            {
                let size = numbers.remove(0);
                return self.set_size(at, "n", size).map(|()| false);
            }
            [(_, Value::Numbers(first)), rest @ ..]
                if !is_bracketed && self.size.is_none() && rest.iter().all(is_pair) =>
            {
                let &[size @ (4..), count] = &first[..] else { return Ok(false) };
                let is_told_otherwise = options.size.is_some_and(|told| told != size as u32);
                // N pairs that start with (N, N − 1) are a whole board.
                if count as usize != following || count + 1 == size || is_told_otherwise {
                    return Ok(false);
                }
                (size, true)
            }
            _ => return Ok(false),
        };
        lines.remove(0);
        self.set_size(at, "n", size)?;
        Ok(has_count)
    }
}
