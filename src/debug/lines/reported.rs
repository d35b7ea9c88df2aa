//! Where the solutions of a right search are stored, counted and printed.

use std::collections::HashSet;

use super::nearby::{helper_calls, lines_while_standing, test_before};
use crate::check::Expect;
use crate::debug::finding::Finding;
use crate::debug::follow::Followed;
use crate::debug::judge::Reported;
use crate::debug::record::{Assignment, END_OF_RUN, Kind, Record};
use crate::debug::search::{Move, first_attack};
use crate::debug::value::Value;
use crate::phrases::phrase;

pub(super) fn add(finding: &mut Finding, reported: &Reported, followed: &Followed, expect: Expect) {
    let record = followed.record;
    let source = followed.source;
    let search = &followed.search;
    let solved = match &reported.lost {
        Some((moment, _)) => Some(*moment),
        None => search.solutions().next().map(|step| step.moment),
    };
    let at_solution = solved.map_or(Vec::new(), |moment| lines_at_solution(followed, moment));
    let afterwards = lines_after_search(followed);
    let outermost = followed.searching_calls().next();
    let started_at = outermost.map(|call| record.call_line(call));
    let deeper = followed.searching_calls().find(|&call| record.depth(call) > 0);
    let deeper_at = deeper.map(|call| record.call_line(call));

    if let Some(moment) = solved {
        let stored_at = spoiling(followed, moment, finding);
        finding.suspect(stored_at);
        add_refusal(finding, followed, moment);
    }
    // If the right number is there when the search ends, the fault comes later.
    let is_count =
        |value: Option<&Value>| value.and_then(Value::whole) == Some(reported.reached as i64);
    let has_count =
        expect == Expect::Count && outermost.is_some_and(|call| is_count(record.result(call)));
    if has_count || at_solution.is_empty() {
        finding.suspect(afterwards.first().copied());
    }
    finding.suspect(at_solution.first().copied());
    if expect == Expect::Count {
        finding.suspect(at_solution.first().and_then(|&line| start_of_counter(record, line)));
    }
    // A search that fills the board with attacked queens has a test for full boards.
    let is_wrong = |step: &&Move| search.is_full(step) && !search.is_solution(step);
    if let Some(step) = search.arrivals().find(is_wrong) {
        finding
            .suspect(lines_while_standing(followed, step.moment).rfind(|&it| source.is_test(it)));
    }
    finding.suspect(afterwards.iter().chain(&at_solution).copied().find(|&it| source.prints(it)));
    let goes_on = solved.is_some_and(|moment| search.after(moment).iter().any(|it| it.arrives()));
    if expect == Expect::One && goes_on {
        finding.suspect(deeper_at);
    }
    let is_near = |lines: &[u32], line: u32| lines.iter().any(|other| other.abs_diff(line) <= 2);
    for line in [started_at, afterwards.last().copied(), deeper_at].into_iter().flatten() {
        if !is_near(&finding.lines, line) {
            finding.suspect([line]);
        }
    }
    finding.suspect(at_solution.into_iter().chain(afterwards));
}

/// Whether a line does enough to be worth naming.
fn is_telling(followed: &Followed, line: u32) -> bool {
    !followed.source.is_slight(line) && !followed.source.has(line, &["yield"])
}

/// The lines that run after the test for a solution, while it stands. Those that run only on a full
/// board come first, since they are the ones that deal with a solution.
fn lines_at_solution(followed: &Followed, solved: usize) -> Vec<u32> {
    let source = followed.source;
    let search = &followed.search;
    let mut ordinary = HashSet::new();
    for (moment, event) in followed.record.events.iter().enumerate() {
        if event.kind == Kind::Line && search.position(moment).len() < search.size as usize {
            ordinary.insert(event.line);
        }
    }
    let standing = lines_while_standing(followed, solved);
    let standing: Vec<u32> = standing.filter(|&line| is_telling(followed, line)).collect();
    // The test for a solution also runs on boards that are not full.
    let has_base_case =
        standing.iter().any(|&line| ordinary.contains(&line) && source.is_test(line));
    let start = match standing.iter().position(|&line| source.is_test(line)) {
        Some(first_test) if has_base_case && !source.prints(standing[first_test]) => first_test + 1,
        _ => 0,
    };
    let mut lines = standing[start..].to_vec();
    lines.sort_by_key(|line| ordinary.contains(line));
    lines
}

fn lines_after_search(followed: &Followed) -> Vec<u32> {
    let events = &followed.record.events;
    let last_searching = events.iter().rposition(|event| followed.is_searcher(event.call));
    let search_end = last_searching.unwrap_or(followed.search.last_change());
    followed.lines_in(search_end, END_OF_RUN).filter(|&line| is_telling(followed, line)).collect()
}

/// A program that places first has a test that decides whether the board is kept.
fn add_refusal(finding: &mut Finding, followed: &Followed, solved: usize) {
    let places_first = followed.search.arrivals().any(|step| first_attack(&step.queens).is_some());
    if !places_first {
        return;
    }
    let record = followed.record;
    let next = followed.search.next_change(solved);
    let Some(&helper) = helper_calls(followed, solved, next).last() else { return };
    let refusal = Value::Truth(false);
    let mut meanwhile = record.events.iter().take(next).skip(solved);
    let goes_deeper = meanwhile.any(|it| it.kind == Kind::Call && followed.is_searcher(it.call));
    if goes_deeper || record.result(helper) != Some(&refusal) {
        return;
    }
    let line = record.exit_line(helper);
    finding.sentences.push(phrase!(
        "debug-solution-tested",
        call = record.describe(helper),
        result = refusal.show(record.spelling),
        line = line,
    ));
    finding.suspect([test_before(followed, line)]);
}

/// The line that gives its first value to the number that this line changes.
fn start_of_counter(record: &Record, line: u32) -> Option<u32> {
    let own = record.calls.iter().flat_map(|call| &call.variables);
    let mut histories = record.shared.iter().chain(own);
    let counts = |change: &Assignment| {
        record.events[change.moment].ran == line && record.values[change.value].whole().is_some()
    };
    let name = &histories.find(|history| history.changes.iter().any(counts))?.name;
    let namesakes = record.histories().filter(|history| history.name == *name);
    let first_set = namesakes.map(|history| history.changes[0].moment).min()?;
    Some(record.events[first_set].ran)
}

/// The line that stores a solution, if what it stored changes when the board does.
fn spoiling(followed: &Followed, solved: usize, finding: &mut Finding) -> Option<u32> {
    let record = followed.record;
    let next_move = followed.search.after(solved).first()?.moment;
    for variable in record.variables() {
        let timeline = record.timeline(&variable);
        let list = |change: &Assignment| record.values[change.value].sequence();
        let grows = |pair: &[Assignment]| {
            let Some(old) = list(&pair[0]) else { return false };
            let Some(new) = list(&pair[1]) else { return false };
            (solved..next_move).contains(&pair[1].moment) && new.len() == old.len() + 1
        };
        let Some(at) = timeline.windows(2).position(grows) else { continue };
        let stored = list(&timeline[at + 1])?;
        let index = stored.len() - 1;
        let mut later = timeline[at + 2..].iter().filter_map(list).filter(|it| it.len() > index);
        let is_board =
            !stored[index].is_simple() && variable.name != followed.habits.reading.name();
        if !is_board {
            continue;
        }
        let Some(changed) = later.rfind(|it| it[index] != stored[index]) else {
            continue;
        };
        let line = followed.line_behind(timeline[at + 1].moment);
        finding.sentences.push(phrase!(
            "debug-stored-changes",
            line = line,
            variable = &variable.name,
            stored = stored[index].show(record.spelling),
            later = changed[index].show(record.spelling),
        ));
        return Some(line);
    }
    None
}
