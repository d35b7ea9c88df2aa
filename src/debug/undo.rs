//! A queen or a flag that is not undone, or too much that is.
//!
//! Each turn of a backtracking loop must find the queens and the flags as the first turn did.

use std::collections::{BTreeMap, HashSet};

use super::board::{Layout, Reading};
use super::finding::{Finding, names};
use super::follow::Followed;
use super::loops::loop_around;
use super::record::{History, Kind};
use super::value::Value;
use crate::Square;
use crate::phrases::{Count, phrase};

/// One turn of a loop from which the search goes deeper.
struct Turn {
    call: usize,
    /// When the loop first began.
    base: usize,
    start: usize,
    /// When it is back at the head of the loop.
    end: usize,
    /// The deeper call that it made.
    deeper: Option<usize>,
    /// The next moment at which the state is used: at the next deeper call, or by the caller.
    used: usize,
}

/// The first turn that leaves the board different.
pub(super) fn of_queens(followed: &Followed) -> Option<Finding> {
    let Reading::Whole(variable, layout) = &followed.habits.reading else { return None };
    let record = followed.record;
    // Where entries are written over, there is nothing to undo.
    let timeline = record.timeline(variable);
    let length = |change: &(usize, usize)| record.values[change.1].cells().map(|it| it.len());
    let lengths: HashSet<usize> = timeline.iter().filter_map(length).collect();
    if matches!(layout, Layout::Columns { .. }) && lengths.len() < 2 {
        return None;
    }
    turns(followed).iter().find_map(|turn| {
        let own = record.calls[turn.call].variable(&variable.name);
        if own.is_some_and(|own| followed.is_searcher(turn.call) && !is_given(followed, turn, own))
        {
            return None;
        }
        queens_of_turn(followed, turn, &variable.name)
    })
}

fn queens_of_turn(followed: &Followed, turn: &Turn, variable: &str) -> Option<Finding> {
    let search = &followed.search;
    let [base, end, used] = [turn.base, turn.end, turn.used].map(|at| search.position(at));
    let differences = |from: &[Square], to: &[Square], stays: bool| -> Vec<Square> {
        let differs = |it: &Square| !to.contains(it) && used.contains(it) == stays;
        from.iter().copied().filter(differs).collect()
    };
    let left = differences(end, base, true);
    let lost = differences(base, end, false);
    let is_left = lost.is_empty();
    let squares = if is_left { left } else { lost };
    let changes = search.after(turn.start).iter().take_while(|step| step.moment <= turn.end);
    let first = *squares.first()?;
    let mut differing = changes.filter(|step| step.queens.contains(&first) == is_left);
    let changed = followed.line_behind(differing.next()?.moment);

    let sentence = phrase!(
        if is_left { "debug-queen-left" } else { "debug-queen-lost" },
        count = Count(squares.len()),
        queens = names(&squares, search.size),
        variable = variable,
        line = changed,
        call = followed.record.describe(turn.call),
    );
    let mut finding = finding(followed, turn, is_left, changed);
    finding.sentences.push(sentence);
    finding.squares = squares;
    Some(finding)
}

/// The first turn that leaves a set of flags different.
pub(super) fn of_flags(followed: &Followed) -> Option<Finding> {
    let record = followed.record;
    let turns = turns(followed);
    let mut marked: Vec<&str> = Vec::new();
    for turn in &turns {
        let Some(deeper) = turn.deeper else { continue };
        let own = record.calls[turn.call].variables.iter();
        for history in own.filter(|own| is_given(followed, turn, own)).chain(&record.shared) {
            let value = |moment| history.at(moment).map(|value| &record.values[value]);
            if let (Some(before), Some(after)) =
                (value(turn.start), value(record.calls[deeper].start))
                && !marked.contains(&history.name.as_str())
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
    let [base, end, used] = [turn.base, turn.end, turn.used].map(|at| flags(value(at)?));
    let base = base?;
    let end = end?;
    let used = used?;
    let stays_different =
        |it: &&String| base.get(*it) != end.get(*it) && base.get(*it) != used.get(*it);
    let place = base.keys().chain(end.keys()).find(stays_different)?;

    // A flag that is back at what it first was has been cleared, and any other has been left set.
    let fresh = history.changes.iter().find_map(|change| flags(&record.values[change.1]));
    let outermost =
        record.chain(turn.call).filter_map(|call| record.calls[call].variable(name)).last();
    let fresh = outermost.and_then(|it| flags(&record.values[it.changes[0].1])).or(fresh)?;
    let is_left = fresh.get(place) != end.get(place);
    let in_turn =
        history.changes.iter().filter(|change| (turn.start + 1..=turn.end).contains(&change.0));
    let changed: Vec<u32> = in_turn.map(|change| followed.line_behind(change.0)).collect();
    let shown = |moment| Some(value(moment)?.show(record.spelling));
    let sentence = phrase!(
        "debug-flags",
        variable = name,
        before = shown(turn.base)?,
        after = shown(turn.end)?,
        call = record.describe(turn.call),
    );
    let mut finding = finding(followed, turn, is_left, *changed.first()?);
    // An undoing that is there, and wrong, is the likeliest place of all.
    let deeper_end = turn.deeper.and_then(|deeper| record.calls[deeper].end);
    let undoing = history.changes.iter().rfind(|it| Some(it.0) > deeper_end && it.0 <= turn.end);
    if deeper_end.is_some()
        && let Some(undoing) = undoing
    {
        let others = std::mem::take(&mut finding.lines);
        finding.suspect([followed.line_behind(undoing.0)].into_iter().chain(others));
    }
    finding.sentences.push(sentence);
    Some(finding)
}

/// `changed` is the line that made the difference.
fn finding(followed: &Followed, turn: &Turn, is_left: bool, changed: u32) -> Finding {
    let record = followed.record;
    let head = record.events[turn.end].line;
    let sentence = match turn.deeper {
        Some(deeper) => phrase!(
            "debug-turn-returns",
            call = record.describe(deeper),
            line = followed.line_behind(record.calls[deeper].start),
            head = head,
        ),
        None => phrase!("debug-turn", head = head),
    };
    let name = if is_left { "not-undone" } else { "undone-too-much" };
    let mut finding = Finding::new(name, turn.end, sentence);
    finding.queens = Some(followed.search.position(turn.end).to_vec());
    let last_line = followed.line_behind(turn.end);
    if is_left {
        let call_line = turn.deeper.map(|deeper| followed.line_behind(record.calls[deeper].start));
        finding.suspect([last_line.max(call_line.unwrap_or(0)), changed]);
        finding.suspect(call_line);
    } else {
        finding.suspect([changed, last_line]);
    }
    finding
}

/// Whether a call got the variable from its caller, so that deeper calls may get it too.
fn is_given(followed: &Followed, turn: &Turn, history: &History) -> bool {
    history.changes[0].0 == followed.record.calls[turn.call].start
        || !followed.is_searcher(turn.call)
}

/// Whether it is a list of lists that grows. It changes with the board if that is stored uncopied.
fn holds_solutions(followed: &Followed, history: &History) -> bool {
    let lists = history.changes.iter().filter_map(|it| followed.record.values[it.1].sequence());
    let lengths: HashSet<usize> = lists.clone().map(<[Value]>::len).collect();
    lengths.len() > 1 && lists.flatten().any(|item| !item.is_simple())
}

/// Whether a change is one of setting flags, or of swapping two entries.
fn is_marking(before: &Value, after: &Value) -> bool {
    let (Some(old), Some(new)) = (flags(before), flags(after)) else { return false };
    let is_flag = |value: &&Value| value.whole().is_none_or(|number| number.abs() <= 1);
    let is_list_of_numbers = |value: &Value| {
        value.sequence().is_some_and(|items| items.iter().all(|item| item.whole().is_some()))
    };
    if !is_list_of_numbers(after) {
        return old != new;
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
    let are_flags =
        new.len() > 2 && new.values().all(is_flag) && old.values().all(is_flag) && were_clear;
    old != new && (are_flags || old.len() < new.len() || sorted(&old) == sorted(&new))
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
                for (inner, cell) in
                    item.sequence().unwrap_or(std::slice::from_ref(item)).iter().enumerate()
                {
                    entries.insert(format!("{index} {inner}"), cell);
                }
            }
        }
        _ => return None,
    }
    entries.values().all(|entry| entry.is_simple()).then_some(entries)
}

/// In the order in which they end.
fn turns(followed: &Followed) -> Vec<Turn> {
    let record = followed.record;
    let mut deeper_calls: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for call in (0..record.calls.len()).filter(|&call| followed.is_searcher(call)) {
        if let Some(parent) = record.calls[call].parent {
            deeper_calls.entry(parent).or_default().push(call);
        }
    }
    let head_of = |&call: &usize| loop_around(record, followed.source, call);
    let heads: HashSet<u32> = deeper_calls.values().flatten().filter_map(head_of).collect();
    let last_arrival = followed.search.arrivals().next_back().map_or(0, |step| step.moment);
    let first_solution = followed.search.solutions().next().map_or(usize::MAX, |step| step.moment);

    let mut turns = Vec::new();
    for (number, call) in record.calls.iter().enumerate() {
        let deeper = deeper_calls.get(&number).map_or(&[][..], Vec::as_slice);
        let starts = |call: &usize| record.calls[*call].start;
        for &head in &heads {
            let is_head = |&moment: &usize| {
                record.events[moment].kind == Kind::Line && record.events[moment].line == head
            };
            let moments: Vec<usize> = call.moments.iter().copied().filter(is_head).collect();
            for pair in moments.windows(2) {
                let start = pair[0];
                let end = pair[1];
                let next = deeper.iter().map(starts).find(|&next| next > end);
                let by_caller = if followed.is_searcher(number) { call.end } else { None };
                let Some(used) = next.or(by_caller) else { continue };
                // A search that has found its solution may leave everything as it is.
                if first_solution < end && last_arrival < end && !has_more_to_do(followed, end) {
                    continue;
                }
                let deeper = deeper.iter().copied().rfind(|it| (start..end).contains(&starts(it)));
                turns.push(Turn { call: number, base: moments[0], start, end, deeper, used });
            }
        }
    }
    turns.sort_by_key(|turn| turn.end);
    turns
}

/// Whether squares are still looked at after this moment, other than as each loop ends.
fn has_more_to_do(followed: &Followed, moment: usize) -> bool {
    let later = followed.trials.iter().filter(|trial| trial.start > moment);
    later.clone().any(|trial| followed.lines_in(trial.start, trial.end).count() > 2)
}
