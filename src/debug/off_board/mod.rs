//! A queen that is put off the board, as by `range(n + 1)`, or by `range(8)` whatever N is.
//!
//! One number that is off the board shows nothing: it may mark an empty row, or end a loop, or the
//! program may count from 1. The fault is that the search goes on from more than N numbers.

mod in_list;
mod in_loop;
mod overrun;

use super::finding::Finding;
use super::record::{Assignment, Record};
use super::source::Source;
use crate::phrases::phrase;
use overrun::{Choice, Kind};
pub(super) use overrun::{Overrun, Suspects};

impl Suspects<'_> {
    pub fn overruns(&self, record: &Record, size: u32) -> Vec<Overrun> {
        let in_loop = in_loop::find(self, record, size);
        in_loop.into_iter().chain(in_list::find(self, record, size)).collect()
    }
}

impl Overrun {
    /// When a queen first leaves the board. The run may be another than the one that showed the fault.
    pub fn first_moment(&self, record: &Record, source: &Source, size: u32) -> Option<usize> {
        let end = self.base + i64::from(size);
        let first_of = |choices: Vec<Choice>| {
            choices.iter().filter(|choice| choice.place >= end).map(|choice| choice.moment).min()
        };
        match self.kind {
            Kind::List { first } => {
                let held = in_list::first_holding(record, &self.variable, end, size);
                let chosen = first_of(in_list::choices(record, &self.variable, first, size));
                held.into_iter().chain(chosen).min()
            }
            // A search may make no deeper call from its last row, and this board has no other.
            Kind::Loop { .. } if size == 1 => {
                let is_off = |value: usize| record.values[value].whole() >= Some(end);
                let timeline = record.timeline(&self.variable);
                timeline.iter().find(|change| is_off(change.value)).map(|change| change.moment)
            }
            Kind::Loop { head } => first_of(in_loop::choices(record, source, &self.variable, head)),
        }
    }

    pub fn finding(&self, record: &Record, source: &Source, size: u32) -> Option<Finding> {
        let moment = self.first_moment(record, source, size)?;
        let timeline = record.timeline(&self.variable);
        let value = timeline.iter().rfind(|change| change.moment <= moment)?.value;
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
                if source.starts_loop(event.ran) {
                    finding.suspect([event.ran]);
                }
                finding.suspect(last_loop_to_reach(record, source, end, moment));
                if source.is_test(event.line) {
                    finding.suspect([event.line]);
                }
            }
        }
        finding.suspect([event.ran]);
        Some(finding)
    }
}

/// The head of the last loop, up to this moment, that gives a variable this number.
fn last_loop_to_reach(record: &Record, source: &Source, number: i64, until: usize) -> Option<u32> {
    let reaches = |&&Assignment { moment, value }: &&Assignment| {
        moment <= until
            && record.values[value].whole() == Some(number)
            && source.starts_loop(record.events[moment].ran)
    };
    let changes = record.histories().flat_map(|history| &history.changes);
    let moment = changes.filter(reaches).map(|change| change.moment).max()?;
    Some(record.events[moment].ran)
}
