//! What is looked for, in loops and in lists alike.

use crate::debug::follow::Habits;
use crate::debug::record::Variable;
use crate::debug::source::Source;

/// A variable that gives queens more places than a row has.
pub(in crate::debug) struct Overrun {
    pub(super) variable: Variable,
    pub(super) kind: Kind,
    /// What the program calls the first place.
    pub base: i64,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// The variable of the loop at this line.
    Loop { head: u32 },
    /// A list of columns, from this index on.
    List { first: usize },
}

/// A place that a variable gives to a queen, from which the search then goes on.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// When the variable gets it.
    pub moment: usize,
    pub place: i64,
}

/// Where to look for an overrun.
pub(in crate::debug) struct Suspects<'a> {
    pub source: &'a Source,
    pub habits: Option<&'a Habits>,
    /// The variable that the user has named.
    pub variable: Option<&'a str>,
    /// Whether the answer has a number that is off the board.
    pub is_printed: bool,
}

/// The first of the places, if there are more of them than a row has.
pub(super) fn base_of_too_many(choices: &[Choice], size: u32) -> Option<i64> {
    let lowest = choices.iter().map(|choice| choice.place).min()?;
    let highest = choices.iter().map(|choice| choice.place).max()?;
    let is_base = matches!(lowest, 0 | 1);
    (is_base && highest >= lowest + i64::from(size)).then_some(lowest)
}
