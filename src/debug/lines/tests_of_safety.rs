//! Which of a program's tests should have seen an attack.
//!
//! The squares that each line turns down show which lines of attack it is there for.

use std::collections::{BTreeMap, HashSet};

use super::nearby::{helper_calls, loop_before, test_before};
use crate::debug::finding::Finding;
use crate::debug::follow::Followed;
use crate::debug::judge::Attacked;
use crate::debug::record::Kind;
use crate::debug::search::key;
use crate::debug::words::Direction;
use crate::phrases::phrase;
use crate::{Attack, Square};

pub(super) fn add(
    finding: &mut Finding,
    attacked: &Attacked,
    followed: &Followed,
    teacher: Option<&Followed>,
) {
    let record = followed.record;
    let moment = attacked.moment;
    let trial = followed.trials.iter().find(|trial| {
        trial.square == attacked.attack.second && (trial.start..=trial.end + 1).contains(&moment)
    });
    // The test comes before the queen is placed, or else after.
    let earlier = followed.search.moves.iter().rfind(|step| step.moment < moment);
    let start = trial.map_or(earlier.map_or(0, |step| step.moment), |trial| trial.start);
    let next = followed.search.next_change(moment);
    let is_tested_first = attacked.is_placed && tests_first(teacher.unwrap_or(followed));
    let first = if is_tested_first { start } else { moment };
    let last = if is_tested_first { moment - 1 } else { next };
    let helpers = helper_calls(followed, first, last);
    let is_outer =
        |call: &usize| record.calls[*call].parent.is_none_or(|it| !helpers.contains(&it));
    let mut outer = helpers.iter().copied().filter(is_outer);
    let helper = if is_tested_first { outer.next_back() } else { outer.next() };

    let mut lines: Vec<u32> = Vec::new();
    if let Some(helper) = helper {
        let result = record.result(helper).map(|it| it.show(record.spelling)).unwrap_or_default();
        finding.sentences.push(phrase!(
            if is_tested_first { "debug-test-before" } else { "debug-test-after" },
            call = record.describe(helper),
            result = result,
            line = record.exit_line(helper),
        ));
        // What the other calls ran shows the tests that this one never came to.
        for run in [followed].into_iter().chain(teacher) {
            for call in run.record.calls_of(&record.calls[helper].function) {
                let call = &run.record.calls[call];
                lines.extend(run.lines_in(call.start, call.end.unwrap_or(0)));
            }
        }
    } else {
        lines.extend(followed.lines_in(first.saturating_sub(1), last));
    }
    lines.sort_unstable();
    lines.dedup();

    let direction = Direction::of(attacked.attack);
    let duties = duties(teacher.unwrap_or(followed));
    let is_duty = |line: &u32| duties.get(line).is_some_and(|seen| seen.contains(&direction));
    let tests = lines.iter().copied().filter(|&line| followed.source.is_test(line));
    // An idle test is never seen to turn a square down.
    let (idle, busy): (Vec<u32>, Vec<u32>) = tests.partition(|line| !duties.contains_key(line));
    // A loop whose body never runs has no test among the lines.
    let is_empty_loop =
        |&line: &u32| followed.source.starts_loop(line) && !lines.contains(&(line + 1));
    let empty_loops = lines.iter().copied().filter(is_empty_loop);

    for test in busy.iter().copied().filter(is_duty) {
        finding.suspect([test].into_iter().chain(loop_before(followed, test)));
    }
    finding.suspect(idle.iter().rev().copied().chain(empty_loops).take(2));
    finding.suspect(busy.last().copied());
    if helper.is_none() || lines.len() < 3 {
        // The test may be right, and the flags that it reads wrong.
        let after =
            followed.lines_in(moment, next).take_while(|&line| line > followed.line_behind(moment));
        finding.suspect([followed.line_behind(moment)].into_iter().chain(after.last()));
    }
    finding.suspect(helper.map(|helper| record.exit_line(helper)));
    finding.suspect(busy.first().copied().and_then(|test| loop_before(followed, test)));
    finding.suspect([followed.line_behind(moment)]);
}

/// Whether a test runs before the first queen is placed, in the same turn of the loop.
fn tests_first(followed: &Followed) -> bool {
    let record = followed.record;
    let source = followed.source;
    let Some((first, ..)) = followed.search.placements().next() else { return true };
    for call in record.chain(record.events[first.moment].ran_in) {
        let moments = record.calls[call].moments.iter().rev().filter(|&&it| it < first.moment);
        for line in moments.map(|&moment| record.events[moment].line) {
            if source.is_test(line) {
                return true;
            }
            // A loop may run over the results of the deeper call that places the queen.
            let event = record.events[first.moment];
            let makes_placing_call = line == event.ran && event.kind == Kind::Call;
            if source.starts_loop(line) && !makes_placing_call {
                return false;
            }
        }
    }
    true
}

/// For each test that turns squares down, the directions of attack that it is seen to catch.
fn duties(followed: &Followed) -> BTreeMap<u32, HashSet<Direction>> {
    let mut duties: BTreeMap<u32, HashSet<Direction>> = BTreeMap::new();
    for trial in followed.trials.iter().filter(|trial| !trial.is_placed) {
        let line = match helper_calls(followed, trial.start, trial.end).first() {
            Some(&helper) => Some(test_before(followed, followed.record.exit_line(helper))),
            None => {
                let lines = followed.lines_in(trial.start, trial.end);
                lines.rev().find(|&line| followed.source.is_test(line))
            }
        };
        let Some(line) = line else { continue };
        let queens = Square::all(followed.search.size).filter(|&it| key(&[it]) & trial.before != 0);
        let attacks = queens.filter_map(|queen| Attack::between(queen, trial.square));
        let directions: HashSet<Direction> = attacks.map(Direction::of).collect();
        let caught = duties.entry(line).or_default();
        // With several attacks on the square, there is no telling which one the test saw.
        if directions.len() == 1 {
            caught.extend(directions);
        }
    }
    duties
}
