//! The loop from which a search goes deeper.

use super::record::{Kind, Record};
use super::source::Source;

/// The head of the loop from which a call is made.
pub(super) fn loop_around(record: &Record, source: &Source, call: usize) -> Option<u32> {
    let start = record.calls[call].start;
    let made_at = record.events[start].ran;
    let moments = record.calls[record.calls[call].parent?].moments.iter();
    // It is the loop that goes round next, or for a call that never returns the last that did.
    let nearest: Vec<&usize> = match record.calls[call].end {
        Some(_) => moments.filter(|&&it| it > start).collect(),
        None => moments.rev().collect(),
    };
    let lines =
        nearest.into_iter().map(|&moment| record.events[moment]).filter(|it| it.kind == Kind::Line);
    lines.map(|event| event.line).find(|&line| line <= made_at && source.starts_loop(line))
}
