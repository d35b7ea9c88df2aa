//! A turn that leaves the flags for attacked lines different.

use std::collections::{BTreeMap, HashSet};

use super::turn::{Turn, finding, is_given, turns};
use crate::debug::finding::Finding;
use crate::debug::follow::Followed;
use crate::debug::record::History;
use crate::debug::value::Value;
use crate::phrases::phrase;

/// The first turn that leaves a set of flags different.
pub(in crate::debug) fn of_flags(followed: &Followed) -> Option<Finding> {
    let record = followed.record;
    let turns = turns(followed);
    let mut marked: Vec<&str> = Vec::new();
    for turn in &turns {
        let Some(deeper) = turn.deeper else { continue };
        let own = record.calls[turn.call].variables.iter();
        for history in own.filter(|own| is_given(followed, turn, own)).chain(&record.shared) {
            let value = |moment| history.at(moment).map(|value| &record.values[value]);
            let Some(before) = value(turn.start) else { continue };
            let Some(after) = value(record.calls[deeper].start) else { continue };
            if !marked.contains(&history.name.as_str())
                && is_marking(before, after)
                && !holds_solutions(followed, history)
            {
                marked.push(&history.name);
            }
        }
    }
    let of_turn = |turn| marked.iter().find_map(|name| flags_of_turn(followed, turn, name));
    turns.iter().find_map(of_turn)
}

fn flags_of_turn(followed: &Followed, turn: &Turn, name: &str) -> Option<Finding> {
    let record = followed.record;
    let history = record.history(turn.call, name)?;
    if history.at(turn.base) == history.at(turn.end) {
        return None;
    }
    let value = |moment| record.value(turn.call, name, moment);
    let base = flags(value(turn.base)?)?;
    let end = flags(value(turn.end)?)?;
    let used = flags(value(turn.used)?)?;
    let stays_different =
        |it: &&String| base.get(*it) != end.get(*it) && base.get(*it) != used.get(*it);
    let place = base.keys().chain(end.keys()).find(stays_different)?;

    // A flag that is back at what it first was has been cleared, and any other has been left set.
    let fresh = history.changes.iter().find_map(|change| flags(&record.values[change.value]));
    let outermost =
        record.chain(turn.call).filter_map(|call| record.calls[call].variable(name)).last();
    let fresh = outermost.and_then(|it| flags(&record.values[it.changes[0].value])).or(fresh)?;
    let is_left = fresh.get(place) != end.get(place);
    let in_turn = history
        .changes
        .iter()
        .filter(|change| (turn.start + 1..=turn.end).contains(&change.moment));
    let changed: Vec<u32> = in_turn.map(|change| followed.line_behind(change.moment)).collect();
    let (part, before, after) = part_that_differs(name, value(turn.base)?, value(turn.end)?);
    let sentence = phrase!(
        "debug-flags",
        variable = part,
        before = before.show(record.spelling),
        after = after.show(record.spelling),
        call = record.describe(turn.call),
    );
    let mut finding = finding(followed, turn, is_left, *changed.first()?);
    // An undoing that is there, and wrong, is the likeliest place of all.
    if let Some(deeper) = turn.deeper
        && let Some(deeper_end) = record.calls[deeper].end
        && let Some(undoing) = history.changes.iter().rfind(|it| it.moment <= turn.end)
        && undoing.moment > deeper_end
    {
        let others = std::mem::take(&mut finding.lines);
        finding.suspect([followed.line_behind(undoing.moment)].into_iter().chain(others));
    }
    finding.sentences.push(sentence);
    Some(finding)
}

/// Whether it is a list of lists that grows. It changes with the board if that is stored uncopied.
fn holds_solutions(followed: &Followed, history: &History) -> bool {
    let lists = history.changes.iter().filter_map(|it| followed.record.values[it.value].sequence());
    let lengths: HashSet<usize> = lists.clone().map(<[Value]>::len).collect();
    lengths.len() > 1 && lists.flatten().any(|item| !item.is_simple())
}

/// Whether a change is one of setting flags, or of swapping two entries.
fn is_marking(before: &Value, after: &Value) -> bool {
    let Some(old) = flags(before) else { return false };
    let Some(new) = flags(after) else { return false };
    if old == new {
        return false;
    }
    let is_flag = |value: &&Value| value.whole().is_none_or(|number| number.unsigned_abs() <= 1);
    let is_list_of_numbers = |value: &Value| {
        value.sequence().is_some_and(|items| items.iter().all(|item| item.whole().is_some()))
    };
    if !is_list_of_numbers(after) {
        return true;
    }
    let sorted = |flags: &BTreeMap<String, &Value>| {
        let mut values: Vec<Value> = flags.values().map(|&value| value.clone()).collect();
        values.sort();
        values
    };
    // A list of columns that keeps stale entries is no such thing, though it may hold only 0 and 1.
    let were_clear = new
        .iter()
        .all(|(at, value)| old.get(at).is_none_or(|old| old == value || **old == Value::Whole(0)));
    let are_flags = new.values().all(is_flag) && old.values().all(is_flag);
    let sets_flags = new.len() > 2 && are_flags && were_clear;
    let grows = old.len() < new.len();
    sets_flags || grows || sorted(&old) == sorted(&new)
}

/// The entries of a set, a list, a grid or a dictionary, each by its place.
fn flags(value: &Value) -> Option<BTreeMap<String, &Value>> {
    let mut entries = BTreeMap::new();
    match value {
        Value::Set(items) => {
            for item in items {
                item.whole()?;
                entries.insert(format!("{item:?}"), item);
            }
        }
        Value::Map(pairs) => {
            // A dictionary may gain a key for a flag that is clear.
            let is_set = |item: &Value| !matches!(item, Value::Truth(false) | Value::Whole(0));
            for (key, item) in pairs.iter().filter(|pair| is_set(&pair.1)) {
                entries.insert(format!("{key:?}"), item);
            }
        }
        Value::List(items) => {
            for (index, item) in items.iter().enumerate() {
                let cells = item.sequence().unwrap_or(std::slice::from_ref(item));
                for (inner, cell) in cells.iter().enumerate() {
                    entries.insert(format!("{index} {inner}"), cell);
                }
            }
        }
        _ => return None,
    }
    entries.values().all(|entry| entry.is_simple()).then_some(entries)
}

/// A whole grid is too long to show, so its first row that differs stands for it.
fn part_that_differs<'a>(
    name: &str,
    before: &'a Value,
    after: &'a Value,
) -> (String, &'a Value, &'a Value) {
    let old_rows = before.sequence().unwrap_or_default();
    let new_rows = after.sequence().unwrap_or_default();
    match old_rows.iter().zip(new_rows).position(|(old, new)| old != new) {
        Some(row) if old_rows[row].sequence().is_some() => {
            (format!("{name}[{row}]"), &old_rows[row], &new_rows[row])
        }
        _ => (name.into(), before, after),
    }
}
