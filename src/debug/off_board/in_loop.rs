//! A loop that runs past the end of its row, in a search that calls itself.

use std::collections::{BTreeSet, HashSet};

use super::overrun::{Choice, Kind, Overrun, Suspects, base_of_too_many};
use crate::debug::loops::loop_around;
use crate::debug::record::{Record, Variable};
use crate::debug::source::Source;

/// A call that a function makes of itself, from a loop.
struct Deeper {
    caller: usize,
    /// When it starts.
    moment: usize,
    /// The first line of the loop.
    head: u32,
}

pub(super) fn find(suspects: &Suspects, record: &Record, size: u32) -> Option<Overrun> {
    let source = suspects.source;
    for function in record.recursive_functions() {
        let deeper = deeper_calls(record, source, function);
        let heads: BTreeSet<u32> = deeper.iter().map(|call| call.head).collect();
        for head in heads {
            for name in source.words(head) {
                let variable = Variable { function: Some(function.into()), name: name.into() };
                let choices = choices_in(record, &deeper, name, head);
                if let Some(base) = base_of_too_many(&choices, size)
                    && runs_along_rows(record, &deeper, name, size)
                    && !all_queens_show(suspects, record, &deeper, size)
                {
                    return Some(Overrun { variable, kind: Kind::Loop { head }, base });
                }
            }
        }
    }
    None
}

pub(super) fn choices(
    record: &Record,
    source: &Source,
    variable: &Variable,
    head: u32,
) -> Vec<Choice> {
    let Some(function) = &variable.function else { return Vec::new() };
    choices_in(record, &deeper_calls(record, source, function), &variable.name, head)
}

fn deeper_calls(record: &Record, source: &Source, function: &str) -> Vec<Deeper> {
    let deeper = |call: usize| {
        let caller = record.calls[call].parent?;
        if record.calls[caller].function != function {
            return None;
        }
        // On the way to the only solution that is wanted, no loop goes round again.
        let head =
            loop_around(record, source, call).or_else(|| first_loop(record, source, caller))?;
        Some(Deeper { caller, moment: record.calls[call].start, head })
    };
    record.calls_of(function).filter_map(deeper).collect()
}

fn first_loop(record: &Record, source: &Source, call: usize) -> Option<u32> {
    record.own_lines(call).find(|&line| source.starts_loop(line))
}

fn choices_in(record: &Record, deeper: &[Deeper], name: &str, head: u32) -> Vec<Choice> {
    let choice = |call: &Deeper| {
        let history = record.calls[call.caller].variable(name)?;
        let last = history.changes.iter().rfind(|change| change.moment < call.moment)?;
        Some(Choice { moment: last.moment, place: record.values[last.value].whole()? })
    };
    deeper.iter().filter(|call| call.head == head).filter_map(choice).collect()
}

/// Whether the variable starts alike in every call and goes by ones, for more than N steps in some.
fn runs_along_rows(record: &Record, deeper: &[Deeper], name: &str, size: u32) -> bool {
    let callers: HashSet<usize> = deeper.iter().map(|call| call.caller).collect();
    let mut starts = HashSet::new();
    let mut longest = 0;
    for caller in callers {
        let Some(history) = record.calls[caller].variable(name) else { continue };
        let values = history.changes.iter().map(|change| record.values[change.value].whole());
        let Some(values) = values.collect::<Option<Vec<i64>>>() else { return false };
        if values.windows(2).any(|pair| pair[0].abs_diff(pair[1]) != 1) {
            return false;
        }
        starts.insert(values[0]);
        longest = longest.max(values.len());
    }
    // A loop may number all the squares, and a `while` then takes one step more.
    let size = size as usize;
    let numbers_squares = size > 1 && (size * size..=size * size + 1).contains(&longest);
    starts.len() == 1 && longest > size && !numbers_squares
}

/// Whether each deeper call has one more queen on the board. Then the loop is over something else.
fn all_queens_show(suspects: &Suspects, record: &Record, deeper: &[Deeper], size: u32) -> bool {
    let search = suspects.habits.and_then(|it| it.reading.search(record, suspects.source, size));
    let Some(search) = search else { return false };
    deeper.iter().all(|call| {
        let before = search.position(record.calls[call.caller].start);
        search.position(call.moment).len() == before.len() + 1
    })
}
