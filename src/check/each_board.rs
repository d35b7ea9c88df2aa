//! The loop over the boards of a text.

use super::diagnosis::Printed;
use super::tally::{Met, Tally};
use super::task::Task;
use super::{Fault, Finding, Problem, Report};
use crate::Puzzle;
use crate::notation::read::{Entry, ReadError};

/// Nobody draws a larger board, so a report does not keep it.
const LARGEST_KEPT: u32 = 500;

/// The boards of a text, once each has been judged.
pub(super) struct Judged {
    pub report: Report,
    pub tally: Tally,
    pub printed: Printed,
    /// How many of the faulty boards may only be headers.
    pub possible_headers: u64,
}

/// Judges each board on its own, and against those before it.
pub(super) fn judge<E>(
    task: Task<'_>,
    entries: impl Iterator<Item = Result<Entry, ReadError>>,
    rules: &mut impl FnMut(Puzzle) -> Result<Puzzle, E>,
) -> Result<Judged, E> {
    let mut report = Report::blank(task.asked);
    let mut tally = Tally::new(task.asked.unique);
    let mut printed = Printed::default();
    if let Some(puzzle) = task.puzzle {
        tally.expect(puzzle.clone());
    }
    let mut possible_headers = 0;
    let mut own_rules = None;
    let mut entries = entries.peekable();
    while let Some(entry) = entries.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                report.error = Some(error);
                break;
            }
        };
        if task.puzzle.is_none() && own_rules.as_ref() != Some(entry.rules()) {
            own_rules = Some(entry.rules().clone());
            tally.expect(rules(entry.rules().clone())?);
        }
        // A board that nothing will be compared with need not be remembered.
        let is_alone = report.boards == 0 && !task.asked.all && entries.peek().is_none();
        let problem = match tally.fault(&entry) {
            Some(fault) => Some(Problem::Fault(fault)),
            None if is_alone => None,
            None => match tally.remember(&entry, report.boards + 1) {
                Met::New => None,
                Met::Repeat(first) => Some(Problem::Repeat(first)),
                Met::InAnotherForm => continue,
            },
        };
        printed.add(&entry);
        count(problem, &mut report);
        possible_headers += u64::from(entry.may_be_header && problem.is_some());
        if report.kept.len() < task.keep {
            report.kept.push(entry.board().clone());
        }
        if let Some(problem) = problem
            && report.findings.len() < task.show.max(1)
        {
            report.findings.push(finding(&entry, report.boards, tally.current, problem));
        }
    }
    Ok(Judged { report, tally, printed, possible_headers })
}

fn count(problem: Option<Problem>, report: &mut Report) {
    report.boards += 1;
    match problem {
        None => report.solutions += 1,
        Some(Problem::Repeat(_)) => report.repeated += 1,
        Some(Problem::Fault(Fault::Unfinished { .. })) => report.unfinished += 1,
        Some(Problem::Fault(_)) => report.wrong += 1,
    }
}

fn finding(entry: &Entry, number: u64, list: usize, problem: Problem) -> Finding {
    let size = entry.board().size();
    Finding {
        number,
        line: entry.position().line,
        size,
        board: (size <= LARGEST_KEPT).then(|| entry.board().clone()),
        base: entry.layout.base,
        form: entry.layout.form,
        list,
        problem,
    }
}
