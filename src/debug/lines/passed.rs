//! Why a safe square gets no queen: a test turns it down, or the loop never comes to it.

use super::nearby::{helper_calls, lines_while_standing, loop_before, test_before};
use crate::debug::finding::{Finding, listed};
use crate::debug::follow::Followed;
use crate::debug::judge::Passed;
use crate::debug::record::{END_OF_RUN, Kind};
use crate::debug::search::key;
use crate::debug::trials::Trial;
use crate::phrases::phrase;

/// A sentence lists no more than this many of a loop's values.
const MOST_VALUES: usize = 12;
/// A call with no more events than this is taken for a helper, and not for the search.
const HELPER_EVENTS: usize = 12;

pub(super) fn add(finding: &mut Finding, passed: &Passed, followed: &Followed) {
    match (passed.trial, call_in_charge(passed, followed)) {
        (Some(trial), _) => turned_down(finding, &followed.trials[trial], followed),
        (None, Some(call)) => never_tried(finding, passed, call, followed),
        (None, None) => left_behind(finding, passed, followed),
    }
}

fn turned_down(finding: &mut Finding, trial: &Trial, followed: &Followed) {
    let record = followed.record;
    let lines = followed.lines_in(trial.start, trial.end);
    let own =
        record.calls[trial.call].moments.iter().filter(|it| (trial.start..=trial.end).contains(it));
    let own: Vec<u32> = own.map(|&moment| record.events[moment].line).collect();
    let own_test = own.iter().copied().rfind(|&line| followed.source.is_test(line));
    let helper = helper_calls(followed, trial.start, trial.end).into_iter().next_back();
    let called_at = helper.map(|helper| record.call_line(helper));

    if own_test <= called_at
        && let Some(helper) = helper
    {
        let exit = record.exit_line(helper);
        finding.sentences.push(phrase!(
            "debug-turned-down-by",
            call = record.describe(helper),
            result = record.result(helper).map(|it| it.show(record.spelling)).unwrap_or_default(),
            line = exit,
        ));
        let test = test_before(followed, exit);
        finding.suspect([test].into_iter().chain(loop_before(followed, test)).chain(called_at));
    } else if let Some(test) = own_test {
        finding.sentences.push(phrase!("debug-turned-down", line = test));
        finding.suspect([test]);
        // The test may be right, and the flags that it reads wrong.
        let placed = followed.search.placements().next();
        finding.suspect(placed.map(|(step, ..)| followed.line_behind(step.moment)));
        let removed = followed.search.moves.iter().find(|step| !step.arrives());
        finding.suspect(removed.map(|step| followed.line_behind(step.moment)));
    }
    finding.suspect(lines.rev());
}

/// The call that should have tried the square.
fn call_in_charge(passed: &Passed, followed: &Followed) -> Option<usize> {
    let record = followed.record;
    let position = key(&passed.queens);
    let searcher = followed.habits.searcher.as_ref()?;
    let tried_others = followed.trials.iter().rfind(|trial| trial.before == position);
    let starts_there = |&call: &usize| {
        let start = record.calls[call].start;
        Some(start) >= passed.entered && key(followed.search.position(start)) == position
    };
    let call = tried_others
        .map(|trial| trial.call)
        .or_else(|| record.calls_of(searcher).find(starts_there));
    call.filter(|&call| followed.is_searcher(call) && record.calls[call].end.is_some())
}

fn never_tried(finding: &mut Finding, passed: &Passed, call: usize, followed: &Followed) {
    let record = followed.record;
    let source = followed.source;
    let events = record.calls[call].moments.iter().map(|&moment| record.events[moment]);
    let lines: Vec<u32> = events.filter(|it| it.kind == Kind::Line).map(|it| it.line).collect();
    let exit = record.exit_line(call);
    let runner =
        followed.habits.runner.as_ref().filter(|it| it.function == record.calls[call].function);
    let values = runner.map_or(Vec::new(), |runner| runner.values(record, call));
    let head = values.first().map(|first| followed.line_behind(first.moment));
    finding.moment = finding.moment.min(record.calls[call].end.unwrap_or(END_OF_RUN));

    // A loop that runs out is left from its head, and any other by `break` or `return`.
    let is_head =
        |line: &u32| source.starts_loop(*line) && head.is_none_or(|head| line.abs_diff(head) <= 1);
    let last_turn = lines.iter().rposition(is_head).map(|at| &lines[at + 1..]);
    let body = lines.iter().position(is_head).and_then(|at| lines.get(at + 1));
    let tries_squares = followed.trials.iter().any(|trial| trial.call == call);
    let last_turn = last_turn.filter(|turn| turn.first() == body);
    let left_at = match last_turn {
        Some(turn) if tries_squares => turn.iter().copied().find(|&line| source.leaves_loop(line)),
        _ => None,
    };

    let place = passed.square.map(|square| i64::from(followed.habits.order.place(square)));
    let wanted = runner.zip(place).map(|(runner, place)| place + runner.base);
    let skips = |wanted: i64| !values.is_empty() && values.iter().all(|stop| stop.value != wanted);
    match (runner, wanted) {
        (Some(runner), Some(wanted)) if skips(wanted) => {
            finding.sentences.push(phrase!(
                "debug-never-tried",
                call = record.describe(call),
                variable = &runner.name,
                values = listed(
                    values.iter().take(MOST_VALUES).map(|stop| stop.value.to_string()).collect()
                ),
                wanted = wanted,
            ));
            finding.sentences.extend(left_at.map(|line| phrase!("debug-loop-left", line = line)));
        }
        _ => finding.sentences.push(phrase!(
            "debug-call-returns",
            call = record.describe(call),
            line = exit
        )),
    }
    finding.suspect(left_at.into_iter().chain(head));
    if values.is_empty() {
        let heads: Vec<usize> =
            (0..lines.len()).filter(|&at| source.starts_loop(lines[at])).collect();
        if matches!(heads[..], [only] if lines.len() > only + 2) {
            // It returns from the first turn of its loop.
            finding.suspect([exit]);
        }
        finding.suspect(lines.iter().copied().filter(|&line| source.starts_loop(line)).take(1));
        finding.suspect(lines.iter().rev().copied().filter(|&line| source.is_test(line)));
    }
    finding.suspect([record.call_line(call), exit]);
}

/// For a search without calls, or a queen from which it never goes deeper.
fn left_behind(finding: &mut Finding, passed: &Passed, followed: &Followed) {
    let record = followed.record;
    let source = followed.source;
    let outermost = followed.searching_calls().next();
    if passed.queens.is_empty()
        && let Some(call) = outermost
    {
        // The first queen is placed by whatever starts the search.
        let started_at = record.call_line(call);
        finding.suspect(loop_before(followed, started_at).into_iter().chain([started_at]));
    }
    if passed.ends_search && passed.moment == END_OF_RUN {
        ends_early(finding, followed);
        return;
    }
    let entered = passed.entered.unwrap_or(0);
    let next = followed.search.next_change(entered);
    let goes_on = followed.search.position(next).len() > passed.queens.len();
    if !goes_on && let Some(&helper) = helper_calls(followed, entered, next).first() {
        finding.suspect([test_before(followed, record.exit_line(helper))]);
    }
    let leaving = followed.lines_in(entered, passed.moment.saturating_sub(1)).rev();
    finding.suspect(leaving.filter(|&line| source.is_test(line)).take(1));
    finding.suspect(lines_while_standing(followed, entered).take(1));
    finding.suspect([followed.line_behind(passed.moment)]);
}

/// What the function that moves the queens does last.
fn ends_early(finding: &mut Finding, followed: &Followed) {
    let record = followed.record;
    let source = followed.source;
    let last_move = followed.search.last_change();

    let exit = followed.lines_in(last_move, END_OF_RUN).find(|&line| source.leaves_loop(line));
    finding.suspect(exit.map(|line| test_before(followed, line)));
    let last_while = followed.lines_in(0, last_move).rfind(|&line| source.has(line, &["while"]));
    finding.suspect(last_while);

    let mover = record.events.get(last_move).map_or(0, |event| event.ran_in);
    let outer = record.chain(mover).find(|&call| record.calls[call].moments.len() > HELPER_EVENTS);
    let call = outer.unwrap_or(record.events.last().map_or(0, |event| event.call));
    let moments = record.calls.get(call).map_or(&[][..], |call| &call.moments);
    let latest_first = moments.iter().rev().map(|&moment| record.events[moment].line);
    finding.suspect(latest_first.filter(|&line| source.is_test(line) || source.starts_loop(line)));
}
