//! Faults that show in the calls and the variables, with no need of a board.

use std::collections::HashSet;

use super::finding::Finding;
use super::record::{Assignment, Kind, Record};
use super::source::Source;
use super::value::Value;
use crate::phrases::{Count, phrase};

/// How far below the last line that runs a function may still go on.
const LINES_BEYOND: u32 = 12;

/// A call that returns fewer solutions than its own calls gave it. `due` is their true number.
pub(super) fn dropped_result(record: &Record, function: &str, due: usize) -> Option<Finding> {
    let amount = |call: usize| match record.result(call)? {
        Value::List(items) if items.iter().all(|item| !item.is_simple()) => {
            Some(items.len() as i64)
        }
        value => value.whole(),
    };
    let mut given = vec![Vec::new(); record.calls.len()];
    for call in record.calls_of(function) {
        if let Some(caller) = record.outer_call(call) {
            given[caller].push(call);
        }
    }
    // If the calls pass a running total along, their results are not to be added up.
    let leaves = record.calls_of(function).filter(|&call| given[call].is_empty());
    let found = leaves.filter_map(amount).fold(0, i64::saturating_add);
    if !(1..=due as i64).contains(&found) {
        return None;
    }
    let sum =
        |call: usize| given[call].iter().filter_map(|&it| amount(it)).fold(0, i64::saturating_add);
    let drops = |&call: &usize| sum(call) > 0 && amount(call).unwrap_or(0) < sum(call);
    let ended = record.calls_of(function).filter(|&call| record.calls[call].end.is_some());
    let call = ended.filter(drops).min_by_key(|&call| record.calls[call].end)?;

    let giver = *given[call].iter().find(|&&it| amount(it) > Some(0))?;
    let called_at = record.call_line(giver);
    let exit = record.exit_line(call);
    let result = record.result(call).unwrap_or(&Value::Nothing).show(record.spelling);
    let sentence = phrase!(
        "debug-dropped",
        call = record.describe(call),
        sum = Count(sum(call)),
        line = called_at,
        result = result,
        exit = exit,
    );
    let mut finding = Finding::new("result-dropped", record.calls[call].end?, sentence);
    finding.suspect([called_at, exit]);
    Some(finding)
}

/// A call that is told of a solution, and does not pass that on.
pub(super) fn dropped_success(record: &Record, function: &str) -> Option<Finding> {
    let succeeds = |call: usize| match record.result(call) {
        Some(Value::Truth(truth)) => *truth,
        Some(Value::List(items)) => !items.is_empty(),
        _ => false,
    };
    let fails = |call: usize| {
        let is_no = matches!(record.result(call), Some(Value::Truth(false) | Value::Nothing));
        is_no && record.calls[call].function == function
    };
    let is_dropped = |&call: &usize| succeeds(call) && record.calls[call].parent.is_some_and(fails);
    let call = record.calls_of(function).find(is_dropped)?;
    let caller = record.calls[call].parent?;
    let called_at = record.call_line(call);
    let exit = record.exit_line(caller);
    let sentence = phrase!(
        "debug-dropped-success",
        call = record.describe(call),
        success = record.result(call)?.show(record.spelling),
        line = called_at,
        caller = record.describe(caller),
        result = record.result(caller)?.show(record.spelling),
        exit = exit,
    );
    let mut finding = Finding::new("result-dropped", record.calls[call].end?, sentence);
    finding.suspect([called_at, exit]);
    Some(finding)
}

/// A grid whose rows are one and the same list, as `[[0] * n] * n` makes.
pub(super) fn shared_rows(record: &Record, size: u32) -> Option<Finding> {
    let only_row = |value: usize| {
        let rows =
            record.values[value].sequence().filter(|rows| rows.len() >= size.max(2) as usize)?;
        let row = rows[0].sequence().filter(|row| row.len() == rows.len())?;
        rows.iter().all(|other| *other == rows[0]).then_some(row)
    };
    for variable in record.variables() {
        let timeline = record.timeline(&variable);
        let rows: Option<Vec<&[Value]>> =
            timeline.iter().map(|change| only_row(change.value)).collect();
        let Some([before, after, ..]) = rows.as_deref() else { continue };
        let changed = before.iter().zip(*after).filter(|(old, new)| old != new).count();
        if before.len() != after.len() || changed != 1 {
            continue;
        }
        let Assignment { moment, value } = timeline[1];
        let line = record.events[moment].ran;
        let sentence = phrase!(
            "debug-shared-rows",
            line = line,
            variable = &variable.name,
            value = record.values[value].show(record.spelling),
        );
        let changes = record.histories().flat_map(|history| &history.changes);
        let made = changes
            .filter(|change| change.value == timeline[0].value)
            .map(|change| change.moment)
            .min()?;
        let mut finding = Finding::new("shared-rows", moment, sentence);
        finding.suspect([record.events[made].ran, line]);
        return Some(finding);
    }
    None
}

/// A function that calls itself for the row that it already has.
pub(super) fn same_row(record: &Record, size: u32) -> Option<Finding> {
    let functions = record.recursive_functions();
    let call = functions.iter().find_map(|function| record.call_that_repeats(function, size))?;
    let moment = record.calls[call].start;
    let line = record.events[moment].ran;
    let sentence = phrase!("debug-same-row", call = record.describe(call), line = line);
    let mut finding = Finding::new("same-row", moment, sentence);
    finding.suspect([line]);
    Some(finding)
}

/// A function that is written to call itself, and never does.
pub(super) fn never_deeper(record: &Record, source: &Source) -> Option<Finding> {
    if !record.is_whole || !record.recursive_functions().is_empty() {
        return None;
    }
    let lines = record.events.iter().filter(|event| event.kind == Kind::Line);
    let run: HashSet<u32> = lines.map(|event| event.line).collect();
    let (number, deeper) = record.calls.iter().enumerate().find_map(|(number, call)| {
        let first = record.own_lines(number).min()?;
        let last = record.own_lines(number).max()?;
        let mut body = first + 1..=last + LINES_BEYOND;
        let is_deeper = |line: &u32| source.calls(*line, &call.function) && !run.contains(line);
        Some((number, body.find(is_deeper)?))
    })?;
    let call = &record.calls[number];
    let exit = record.exit_line(number);
    let sentence =
        phrase!("debug-never-deeper", call = record.describe(number), exit = exit, line = deeper);
    let mut finding = Finding::new("gives-up", call.end?, sentence);

    let is_helper = |&it: &usize| {
        record.calls[it].parent == Some(number)
            && record.result(it).is_some()
            && record.calls[it].function != "__init__"
    };
    if let Some(helper) = (number..record.calls.len()).find(is_helper) {
        let exit = record.exit_line(helper);
        finding.sentences.push(phrase!(
            "debug-first-helper",
            call = record.describe(helper),
            result = record.result(helper)?.show(record.spelling),
            line = exit,
        ));
        finding.suspect([exit]);
    }
    finding.suspect(record.own_lines(number).rfind(|&line| source.is_test(line)));
    finding.suspect(record.own_lines(number).rev().filter(|&line| source.starts_loop(line)));
    finding.suspect([exit]);
    Some(finding)
}
