//! A text that holds squares and nothing else.

use super::source::Source;
use super::squares::List;
use super::value;
use crate::Square;
use crate::notation::read::{Form, ReadError, Result};
use crate::phrases::phrase;

impl Source<'_> {
    /// The pairs and chess names of each line.
    pub fn bare_lists(self) -> Result<Vec<List>> {
        let mut lists = Vec::new();
        let mut rest = self.text;
        while !rest.trim().is_empty() {
            rest = rest.trim_start();
            let at = self.index_of(rest);
            let value = value::line(&mut rest).ok();
            let is_whole_line = rest.lines().next().is_none_or(|left| left.trim().is_empty());
            let value = match value {
                Some(value) if is_whole_line => value,
                _ => return Err(self.error(at, phrase!("read-not-a-square"))),
            };
            for (at, numbered) in self.squares_of(value, at, true)? {
                lists.push(List::new(at, numbered));
            }
        }
        if lists.is_empty() {
            return Err(ReadError::new(phrase!("read-not-a-square")));
        }
        Ok(lists)
    }

    /// The squares of such lists, on the board that they are added to.
    pub fn place_added(
        self,
        lists: Vec<List>,
        size: u32,
        base: Option<u32>,
    ) -> Result<Vec<Square>> {
        let mut squares = Vec::new();
        for list in lists {
            if self.options.has_own_labels && list.numbered.form == Form::Squares {
                return Err(self.error(list.at, phrase!("read-own-labels")));
            }
            squares.extend(self.place(list, size, base)?);
        }
        Ok(squares)
    }
}
