//! A queen that is put off the board, as by `range(n + 1)`, or by `range(8)` whatever N is.
//!
//! One number that is off the board shows nothing: it may mark an empty row, or end a loop, or the
//! program may count from 1. The fault is that the search goes on from more than N numbers.

mod in_list;
mod in_loop;

use super::finding::Finding;
use super::follow::Habits;
use super::record::{Record, Variable};
use super::source::Source;
use crate::phrases::phrase;

/// A variable that gives queens more places than a row has.
pub(super) struct Overrun {
    variable: Variable,
    kind: Kind,
    /// What the program calls the first place.
    pub base: i64,
}

#[derive(Clone, Copy)]
enum Kind {
    /// The variable of the loop at this line.
    Loop { head: u32 },
    /// A list of columns, from this index on.
    List { first: usize },
}

/// A place that a variable gives to a queen, from which the search then goes on.
#[derive(Clone, Copy)]
struct Choice {
    /// When the variable gets it.
    moment: usize,
    place: i64,
}

/// Where to look for an overrun.
pub(super) struct Suspects<'a> {
    pub source: &'a Source,
    pub habits: Option<&'a Habits>,
    /// The variable that the user has named.
    pub variable: Option<&'a str>,
    /// Whether the answer has a number that is off the board.
    pub is_printed: bool,
}

impl Suspects<'_> {
    pub fn overruns(&self, record: &Record, size: u32) -> Vec<Overrun> {
        let in_loop = in_loop::find(self, record, size);
        in_loop.into_iter().chain(in_list::find(self, record, size)).collect()
    }
}

/// The first of the places, if there are more of them than a row has.
fn base_of_too_many(choices: &[Choice], size: u32) -> Option<i64> {
    let lowest = choices.iter().map(|choice| choice.place).min()?;
    let highest = choices.iter().map(|choice| choice.place).max()?;
    let is_base = matches!(lowest, 0 | 1);
    (is_base && highest >= lowest + i64::from(size)).then_some(lowest)
}

impl Overrun {
    /// When a queen first leaves the board. The run may be another than the one that showed the fault.
    pub fn first_moment(&self, record: &Record, source: &Source, size: u32) -> Option<usize> {
        let end = self.base + i64::from(size);
        let first_of = |choices: Vec<Choice>| {
            choices.iter().filter(|choice| choice.place >= end).map(|choice| choice.moment).min()
        };
        match self.kind {
            Kind::List { first } => in_list::first_holding(record, &self.variable, end, size)
                .into_iter()
                .chain(first_of(in_list::choices(record, &self.variable, first, size)))
                .min(),
            // A search may make no deeper call from its last row, and this board has no other.
            Kind::Loop { .. } if size == 1 => {
                let is_off = |value: usize| record.values[value].whole() >= Some(end);
                let timeline = record.timeline(&self.variable);
                timeline.iter().find(|change| is_off(change.1)).map(|change| change.0)
            }
            Kind::Loop { head } => first_of(in_loop::choices(record, source, &self.variable, head)),
        }
    }

    pub fn finding(&self, record: &Record, source: &Source, size: u32) -> Option<Finding> {
        let moment = self.first_moment(record, source, size)?;
        let timeline = record.timeline(&self.variable);
        let &(_, value) = timeline.iter().rfind(|change| change.0 <= moment)?;
        let end = self.base + i64::from(size);
        let sentence = phrase!(
            "debug-off-board",
            variable = &self.variable.name,
            value = record.values[value].show(record.spelling),
            first = self.base,
            last = end - 1,
        );
        let mut finding = Finding::new("off-board", moment, sentence);
        let event = record.events[moment];
        match self.kind {
            Kind::Loop { head } => finding.suspect([head]),
            Kind::List { .. } => {
                finding.suspect(source.starts_loop(event.ran).then_some(event.ran));
                finding.suspect(last_loop_to_reach(record, source, end, moment));
                finding.suspect(source.is_test(event.line).then_some(event.line));
            }
        }
        finding.suspect([event.ran]);
        Some(finding)
    }
}

/// The head of the last loop, up to this moment, that gives a variable this number.
fn last_loop_to_reach(record: &Record, source: &Source, number: i64, until: usize) -> Option<u32> {
    let histories = record.calls.iter().flat_map(|call| &call.variables).chain(&record.shared);
    let reaches = |&&(moment, value): &&(usize, usize)| {
        moment <= until
            && record.values[value].whole() == Some(number)
            && source.starts_loop(record.events[moment].ran)
    };
    let changes = histories.flat_map(|history| &history.changes);
    let moment = changes.filter(reaches).map(|change| change.0).max()?;
    Some(record.events[moment].ran)
}
