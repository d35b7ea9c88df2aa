//! The turns of the loops from which a search goes deeper.

use std::collections::{BTreeMap, HashSet};

use crate::debug::finding::Finding;
use crate::debug::follow::Followed;
use crate::debug::loops::loop_around;
use crate::debug::record::{END_OF_RUN, History, Kind};
use crate::phrases::phrase;

/// One turn of a loop from which the search goes deeper.
pub(super) struct Turn {
    pub call: usize,
    /// When the loop first began.
    pub base: usize,
    pub start: usize,
    /// When it is back at the head of the loop.
    pub end: usize,
    /// The deeper call that it made.
    pub deeper: Option<usize>,
    /// The next moment at which the state is used: at the next deeper call, or by the caller.
    pub used: usize,
}

/// In the order in which they end.
pub(super) fn turns(followed: &Followed) -> Vec<Turn> {
    let record = followed.record;
    let mut deeper_calls: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for call in followed.searching_calls() {
        if let Some(parent) = record.calls[call].parent {
            deeper_calls.entry(parent).or_default().push(call);
        }
    }
    let head_of = |&call: &usize| loop_around(record, followed.source, call);
    let heads: HashSet<u32> = deeper_calls.values().flatten().filter_map(head_of).collect();
    let last_arrival = followed.search.arrivals().next_back().map_or(0, |step| step.moment);
    let first_solution = followed.search.solutions().next().map_or(END_OF_RUN, |step| step.moment);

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
                let is_after_last_placement = first_solution < end && last_arrival < end;
                if is_after_last_placement && !has_more_to_do(followed, end) {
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
    let mut later = followed.trials.iter().filter(|trial| trial.start > moment);
    later.any(|trial| followed.lines_in(trial.start, trial.end).count() > 2)
}

/// `is_left` tells too little undoing from too much. `changed` is the line that made the difference.
pub(super) fn finding(followed: &Followed, turn: &Turn, is_left: bool, changed: u32) -> Finding {
    let record = followed.record;
    let head = record.events[turn.end].line;
    let sentence = match turn.deeper {
        Some(deeper) => phrase!(
            "debug-turn-returns",
            call = record.describe(deeper),
            line = record.call_line(deeper),
            head = head,
        ),
        None => phrase!("debug-turn", head = head),
    };
    let name = if is_left { "not-undone" } else { "undone-too-much" };
    let mut finding = Finding::new(name, turn.end, sentence);
    finding.queens = Some(followed.search.position(turn.end).to_vec());
    let last_line = followed.line_behind(turn.end);
    if is_left {
        let call_line = turn.deeper.map(|deeper| record.call_line(deeper));
        finding.suspect([last_line.max(call_line.unwrap_or(0)), changed]);
        finding.suspect(call_line);
    } else {
        finding.suspect([changed, last_line]);
    }
    finding
}

/// Whether a call got the variable from its caller, so that deeper calls may get it too.
pub(super) fn is_given(followed: &Followed, turn: &Turn, history: &History) -> bool {
    history.changes[0].moment == followed.record.calls[turn.call].start
        || !followed.is_searcher(turn.call)
}
