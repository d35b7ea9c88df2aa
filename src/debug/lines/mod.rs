//! The lines of the source behind each of the judge's faults, and what they were seen to do.

mod nearby;
mod passed;
mod reported;
mod tests_of_safety;

use super::finding::Finding;
use super::follow::Followed;
use super::judge::Fault;
use super::record::END_OF_RUN;
use crate::check::Expect;
use nearby::{is_own, lines_while_standing};

/// `teacher` is a run on a larger board, if this one is too small to show much.
pub(super) fn add(
    finding: &mut Finding,
    fault: &Fault,
    followed: &Followed,
    teacher: Option<&Followed>,
    expect: Expect,
) {
    match fault {
        Fault::Attacked(attacked) => tests_of_safety::add(finding, attacked, followed, teacher),
        Fault::Passed(passed) => passed::add(finding, passed, followed),
        Fault::Reported(reported) => reported::add(finding, reported, followed, expect),
        Fault::Unfinished { moment, .. } => add_unfinished(finding, *moment, followed),
        Fault::Repeated { moment, .. } => add_repeated(finding, *moment, followed),
        Fault::Missed { .. } => add_missed(finding, followed),
    }
}

fn add_unfinished(finding: &mut Finding, moment: usize, followed: &Followed) {
    let source = followed.source;
    let lines: Vec<u32> = lines_while_standing(followed, moment).collect();
    let returns = |line: &u32| source.has(*line, &["return"]) && is_own(followed, *line);
    let is_own_test = |line: &u32| source.is_test(*line) && is_own(followed, *line);
    // The last test before the return is the one that took the board for finished.
    let exit = lines.iter().position(returns);
    let deciding = exit.and_then(|exit| lines[..=exit].iter().copied().rfind(is_own_test));
    let first_test = lines.iter().copied().find(|&line| source.is_test(line));
    finding.suspect(deciding.or(first_test));
    finding.suspect(lines.iter().copied().filter(|&line| source.prints(line)));
    finding.suspect(lines.last().copied());
    finding.suspect([followed.line_behind(moment)]);
}

/// The latest loop of the search, then the calls that led to the solution.
fn add_repeated(finding: &mut Finding, moment: usize, followed: &Followed) {
    let record = followed.record;
    let is_own_loop = |line: &u32| followed.source.starts_loop(*line) && is_own(followed, *line);
    finding.suspect(followed.lines_in(0, moment).rfind(is_own_loop));
    let calls = record.chain(record.events[moment].ran_in);
    finding.suspect(calls.map(|call| record.call_line(call)));
}

/// The lines that move queens, then the latest tests.
fn add_missed(finding: &mut Finding, followed: &Followed) {
    let moves = followed.search.moves.iter();
    finding.suspect(moves.map(|step| followed.line_behind(step.moment)));
    let latest_first = followed.lines_in(0, END_OF_RUN).rev();
    finding.suspect(latest_first.filter(|&line| followed.source.is_test(line)));
}
