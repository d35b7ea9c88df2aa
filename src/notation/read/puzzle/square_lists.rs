//! Squares that are typed apart from their puzzle, as in the options of a command.

use super::source::Source;
use super::squares::List;
use crate::Square;
use crate::notation::read::decode::Text;
use crate::notation::read::{Options, ReadError};

/// Some named lists of squares for one puzzle, whose pairs must all count from one base.
///
/// A list that holds 0 counts from 0, and one that holds N counts from 1. For the others the
/// [`Options`] decide. If those do not, pairs count from 0, unless something speaks for 1.
#[derive(Default)]
pub struct SquareLists(Vec<Part>);

/// One text of a list. A list may have several.
struct Part {
    name: &'static str,
    text: String,
    lists: Vec<List>,
}

/// Why the lists cannot be read.
#[derive(Debug)]
pub enum SquareListsError {
    /// One text is at fault.
    Text {
        /// The name of its list.
        name: &'static str,
        /// As it was given.
        text: String,
        /// What is wrong with it.
        cause: ReadError,
    },
    /// Two lists count from different bases.
    TwoBases {
        /// The name of the one that counts from 0.
        from_zero: &'static str,
        /// The name of the one that counts from 1.
        from_one: &'static str,
    },
}

impl SquareLists {
    /// Adds the list with this name and these texts.
    ///
    /// # Errors
    /// If a text is no list of squares on any board.
    pub fn with(mut self, name: &'static str, texts: &[String]) -> Result<Self, SquareListsError> {
        let options = &Options::new();
        for given in texts {
            let fault = |cause| SquareListsError::Text { name, text: given.clone(), cause };
            let text = Text::new(given.as_bytes(), options).whole().map_err(fault)?;
            let text = text.replace('\n', " ");
            let lists = Source { text: &text, options }.bare_lists().map_err(fault)?;
            self.0.push(Part { name, text, lists });
        }
        Ok(self)
    }

    /// Whether some list counts from 1 by holding N, as it would not on a larger board.
    pub fn shows_base_one(&self, size: u32) -> bool {
        self.0.iter().any(|part| self.shown_base(part.name, size) == Some(1))
    }

    /// The squares of the list with this name, each once, in order.
    ///
    /// # Errors
    /// If a square is off the board, or it is unclear where its pairs count from.
    pub fn squares(
        &self,
        name: &'static str,
        size: u32,
        options: &Options,
    ) -> Result<Vec<Square>, SquareListsError> {
        self.require_one_base(size, options)?;
        let base = self.base(name, size, options);
        let mut squares = Vec::new();
        for part in self.parts(name) {
            let source = Source { text: &part.text, options };
            let fault = |cause| SquareListsError::Text { name, text: part.text.clone(), cause };
            let lists = part.lists.iter().map(|list| List::new(list.at, list.numbered.clone()));
            squares.extend(source.place_added(lists.collect(), size, base).map_err(fault)?);
        }
        squares.sort_unstable();
        squares.dedup();
        Ok(squares)
    }

    fn parts(&self, name: &str) -> impl Iterator<Item = &Part> {
        self.0.iter().filter(move |part| part.name == name)
    }

    fn shown_base(&self, name: &str, size: u32) -> Option<u32> {
        let lists = self.parts(name).flat_map(|part| &part.lists);
        lists.filter_map(|list| list.numbered.shown_base(size)).min()
    }

    fn base(&self, name: &str, size: u32, options: &Options) -> Option<u32> {
        let speaks_for_one = options.adds_to_base_one || self.shows_base_one(size);
        let usual = if speaks_for_one { None } else { Some(0) };
        self.shown_base(name, size).or(options.base).or(usual)
    }

    fn require_one_base(&self, size: u32, options: &Options) -> Result<(), SquareListsError> {
        let counting_from = |base| {
            let mut with_pairs = self.0.iter().filter(|part| part.has_pairs());
            with_pairs.find(|part| self.base(part.name, size, options) == Some(base))
        };
        match (counting_from(0), counting_from(1)) {
            (Some(zero), Some(one)) => {
                Err(SquareListsError::TwoBases { from_zero: zero.name, from_one: one.name })
            }
            _ => Ok(()),
        }
    }
}

impl Part {
    fn has_pairs(&self) -> bool {
        self.lists.iter().any(|list| list.numbered.needs_base())
    }
}
