//! A run that ends badly: in a crash, or never.

use super::finding::{Finding, listed};
use super::record::{Assignment, END_OF_RUN, Kind, Record};
use super::source::Source;
use crate::phrases::{Count, phrase};

/// A loop is taken for endless once it has gone round this often in just the same way.
const REPEATS: usize = 5;
/// A record that is cut shorter than this is of a program that waits, or is slow to start.
const FEWEST_EVENTS: usize = 500;
/// Up to this size, even trying every board takes a moment.
pub(super) const MOST_QUICK_SIZE: u32 = 5;
/// The recorders stop at 200 calls deep.
const TOO_DEEP: usize = 190;
/// Calls that never end are shown when they are this deep.
const SHOWN_DEPTH: usize = 16;

/// Items that repeat, from `start` on.
struct Cycle {
    start: usize,
    period: usize,
}

/// `error` is the program's own message, and `line` the line that it names.
pub(super) fn crash(record: &Record, source: &Source, error: &str, line: Option<u32>) -> Finding {
    if let Some(mut finding) = endless_calls(record) {
        finding.sentences.push(phrase!("debug-crash-somewhere", error = error));
        return finding;
    }
    let is_there = |&moment: &usize| {
        let event = record.events[moment];
        Some(event.line) == line && matches!(event.kind, Kind::Line | Kind::Exception)
    };
    // A record that was cut short does not reach the crash.
    let moment = if record.is_whole { (0..record.events.len()).rfind(is_there) } else { None };
    let Some(line) = line else {
        return Finding::new("crash", END_OF_RUN, phrase!("debug-crash-somewhere", error = error));
    };
    let sentence = phrase!("debug-crash", line = line, error = error);
    let mut finding = Finding::new("crash", moment.unwrap_or(END_OF_RUN), sentence);
    finding.suspect([line]);
    let Some(moment) = moment else { return finding };

    let call = record.events[moment].call;
    let mut names: Vec<String> = Vec::new();
    // A name that the error quotes may not be the variable of that name elsewhere.
    for word in source.words(line).filter(|word| !error.contains(&format!("variable '{word}'"))) {
        let fields = [word.to_owned(), format!("self.{word}"), format!("this.{word}")];
        let known = fields.into_iter().find(|name| record.value(call, name, moment).is_some());
        names.extend(known.filter(|name| !names.contains(name)));
    }
    let value = |name: &String| record.value(call, name, moment);
    let shown = |name| Some(format!("{name} = {}", value(name)?.show(record.spelling)));
    let values: Vec<String> = names.iter().filter_map(shown).collect();
    if !values.is_empty() {
        finding.sentences.push(phrase!("debug-crash-values", values = listed(values)));
    }
    // Then the lines that gave those variables their values, the collections' first.
    names.sort_by_key(|name| value(name).is_some_and(|value| value.is_simple()));
    for name in &names {
        let holders = record.chain(call).filter_map(|call| record.history(call, name));
        let made = holders.last().and_then(|history| {
            let mut changes = history.changes.iter().filter(|change| change.moment <= moment);
            let is_simple = value(name).is_some_and(|value| value.is_simple());
            let is_made = |change: &&Assignment| !record.values[change.value].is_simple();
            if is_simple { changes.next_back() } else { changes.find(is_made) }
        });
        finding.suspect(made.map(|change| record.events[change.moment].ran));
    }
    finding
}

/// For a program that ran out of time.
pub(super) fn endless(record: &Record, source: &Source, size: u32) -> Option<Finding> {
    if record.is_whole {
        return None;
    }
    if let Some(finding) = endless_calls(record) {
        return Some(finding);
    }
    if record.events.len() < FEWEST_EVENTS {
        return None;
    }
    let with_values: Vec<_> =
        record.events.iter().map(|it| (it.line, it.kind, it.changes)).collect();
    let lines_alone: Vec<_> = record.events.iter().map(|it| (it.line, it.kind, 0)).collect();
    let same_values = cycle(&with_values);
    // Only a loop that comes back to the same values is endless for certain.
    let is_proven = same_values.is_some();
    let (key, Cycle { start, period }) = if let Some(cycle) = same_values {
        ("debug-endless-same", cycle)
    } else if size > MOST_QUICK_SIZE {
        return None;
    } else if let Some(cycle) = cycle(&lines_alone) {
        ("debug-endless-lines", cycle)
    } else {
        ("debug-endless", Cycle { start: record.events.len() / 2, period: FEWEST_EVENTS / 2 })
    };
    // The loop is that of the outermost call that takes part.
    let round = &record.events[start..start + period];
    let outermost = round.iter().map(|event| event.call).min()?;
    let own = round.iter().filter(|event| event.call == outermost);
    let lines: Vec<u32> = own.map(|event| event.line).collect();
    let &first = lines.iter().min()?;
    let &last = lines.iter().max()?;
    let times = Count((record.events.len() - start) / period);
    let sentence = phrase!(key, first = first, last = last, times = times);
    let mut finding = Finding::new("never-ends", start + period - 1, sentence);
    finding.rests_on_time_limit = !is_proven;
    let head = lines.iter().copied().filter(|&line| source.starts_loop(line)).min();
    finding.suspect([last, head.unwrap_or(first), first.midpoint(last)]);
    Some(finding)
}

fn endless_calls(record: &Record) -> Option<Finding> {
    let innermost = record.events.last()?.call;
    let chain: Vec<usize> = record.chain(innermost).collect();
    if record.is_whole || chain.len() < TOO_DEEP {
        return None;
    }
    // The last of these calls may be to a function that does return.
    let call = chain[2];
    let line = record.call_line(call);
    let function = &record.calls[call].function;
    let latest: Vec<String> = chain[2..5].iter().rev().map(|&it| record.describe(it)).collect();
    let sentence = phrase!(
        "debug-endless-calls",
        function = function,
        line = line,
        depth = chain.len(),
        calls = listed(latest),
    );
    let shown_at = record.calls[chain[chain.len() - SHOWN_DEPTH]].start;
    let mut finding = Finding::new("never-ends", shown_at, sentence);
    let first_line = record.calls[call].moments.get(1).map(|&moment| record.events[moment].line);
    finding.suspect([line].into_iter().chain(first_line));
    Some(finding)
}

/// The shortest round that repeats through at least the last half of the items.
fn cycle<T: PartialEq>(items: &[T]) -> Option<Cycle> {
    let half = items.len() / 2;
    let repeats =
        |&period: &usize| (half..items.len()).rev().all(|at| items[at] == items[at - period]);
    let period = (1..=half / REPEATS).find(repeats)?;
    let last_odd = (period..items.len()).rfind(|&at| items[at] != items[at - period]);
    Some(Cycle { start: last_odd.map_or(0, |at| at + 1 - period), period })
}
