//! A turn that leaves the board different.

use std::collections::HashSet;

use super::turn::{Turn, finding, is_given, turns};
use crate::Square;
use crate::debug::board::{Layout, Reading};
use crate::debug::finding::{Finding, names};
use crate::debug::follow::Followed;
use crate::debug::record::Assignment;
use crate::phrases::{Count, phrase};

/// The first turn that leaves the board different.
pub(in crate::debug) fn of_queens(followed: &Followed) -> Option<Finding> {
    let Reading::Whole(variable, layout) = &followed.habits.reading else { return None };
    let record = followed.record;
    // Where entries are written over, there is nothing to undo.
    let timeline = record.timeline(variable);
    let length = |change: &Assignment| record.values[change.value].cells().map(|it| it.len());
    let lengths: HashSet<usize> = timeline.iter().filter_map(length).collect();
    if matches!(layout, Layout::Columns { .. }) && lengths.len() < 2 {
        return None;
    }
    turns(followed).iter().find_map(|turn| {
        let own = record.calls[turn.call].variable(&variable.name);
        // A board that the call has made for itself needs no undoing.
        if own.is_some_and(|own| !is_given(followed, turn, own)) {
            return None;
        }
        queens_of_turn(followed, turn, &variable.name)
    })
}

fn queens_of_turn(followed: &Followed, turn: &Turn, variable: &str) -> Option<Finding> {
    let search = &followed.search;
    let base = search.position(turn.base);
    let end = search.position(turn.end);
    let used = search.position(turn.used);
    // A difference matters only if it is still there when the board is next used.
    let is_left_on = |queen: &Square| !base.contains(queen) && used.contains(queen);
    let is_lost = |queen: &Square| !end.contains(queen) && !used.contains(queen);
    let left: Vec<Square> = end.iter().copied().filter(is_left_on).collect();
    let lost: Vec<Square> = base.iter().copied().filter(is_lost).collect();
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
