//! The grade of a text as a whole: which answers were due, and which doubts stand against it.

use super::coverage::{Coverage, Effort};
use super::each_board::Judged;
use super::tally::Tally;
use super::task::Task;
use super::{Expect, Grade, Report, totals};
use crate::Puzzle;
use crate::notation::read::{ReadError, Reading, StatedTotal};
use crate::phrases::phrase;

pub(super) fn conclude<E>(
    task: Task<'_>,
    judged: Judged,
    rules: &mut impl FnMut(Puzzle) -> Result<Puzzle, E>,
    mut effort: Effort,
) -> Result<Report, E> {
    let Judged { mut report, mut tally, printed, possible_headers } = judged;
    let asked = task.asked;
    let stated = std::mem::take(&mut report.reading.totals);
    if is_answer_without_boards(task, &report, !stated.is_empty()) {
        report.error.take_if(|error| error.is_no_board());
    }
    let mut unanswered_size = None;
    if task.puzzle.is_none() {
        for size in sizes_due(&stated, &report) {
            if !tally.has_size(size)
                && let Ok(empty) = Puzzle::new(size)
            {
                tally.expect(rules(empty)?);
            }
        }
        unanswered_size = size_without_answer(&report.reading, &stated, &tally);
    }
    let doubt =
        header_or_board(task, &report, possible_headers).or_else(|| step_or_answer(&report));
    if let Some(doubt) = doubt {
        report.error = Some(doubt);
        report.findings.clear();
    }
    let is_readable =
        report.error.as_ref().is_none_or(|error| error.is_cut_short() && report.boards > 0);

    // A lone board may not have been remembered.
    let is_lone = report.boards == 1 && tally.lists.len() == 1;
    for mut solutions in tally.lists {
        let found = if is_lone { report.solutions } else { solutions.seen.len() as u64 };
        let coverage = if is_readable && (report.boards > 1 || asked.all) {
            effort.cover(&solutions.puzzle, &mut solutions.seen, asked.unique, task.show)
        } else {
            Coverage::Unknown
        };
        report.lists.push(coverage.into_list(solutions.puzzle, found));
    }
    if !is_readable {
        return Ok(Report { grade: Grade::Unreadable, ..report });
    }
    let unexplained_number = totals::judge_all(&stated, &mut report, &mut effort);
    let unread_count = count_not_understood(task, &report);
    report.lacks_answer = unread_count.is_none() && lacks_answer(task, &report, &effort);
    report.grade = grade(&report, asked.all);
    // A fault that is proven stands, whatever else is in doubt.
    if report.grade == Grade::Wrong {
        printed.diagnose(&mut report, asked.all && !asked.unique, task.cancel);
    } else if let Some(doubt) = unanswered_size.or(unexplained_number).or(unread_count) {
        return Ok(report.unreadable(doubt));
    }
    Ok(report)
}

pub(super) fn grade(report: &Report, all: bool) -> Grade {
    let mut answers: Vec<_> = report.claims.iter().map(|claim| claim.is_right).collect();
    if all {
        answers.extend(report.lists.iter().map(|list| list.is_complete));
    }
    let has_fault = report.faulty() > 0 || report.error.is_some() || report.lacks_answer;
    if has_fault || answers.contains(&Some(false)) {
        Grade::Wrong
    } else if answers.contains(&None) && (all || report.boards == 0) {
        Grade::Undecided
    } else {
        Grade::Right
    }
}

/// The sizes whose totals are about a puzzle at hand, even if they have no board. Other totals
/// stand on their own, as a table of counts beside the boards does.
fn sizes_due(stated: &[StatedTotal], report: &Report) -> Vec<u32> {
    let has_boards = report.boards > 0;
    let has_heading = |size| report.reading.named_sizes.iter().any(|named| named.size == size);
    let is_due = |&size: &u32| match stated {
        [_] if !has_boards => true,
        _ => report.asked.all && has_solutions(size) && (!has_boards || has_heading(size)),
    };
    stated.iter().filter_map(|total| total.size).filter(is_due).collect()
}

/// No board at all is an answer too, unless the text has words that may be something else.
fn is_answer_without_boards(task: Task<'_>, report: &Report, has_total: bool) -> bool {
    let Some(puzzle) = task.puzzle else { return has_total };
    let is_silent = report.reading.skipped_lines == 0;
    match task.asked.expect {
        _ if has_total => true,
        None => task.asked.all && is_silent,
        Some(Expect::Count) => is_silent,
        // A program that has run to its end may say in any words that it found nothing.
        Some(Expect::All | Expect::One) => is_silent || matches!(puzzle.size(), 2 | 3),
    }
}

/// The doubt about lines such as `0 1 2 3`, where no other board has a fault.
fn header_or_board(task: Task<'_>, report: &Report, possible_headers: u64) -> Option<ReadError> {
    // A program that lists every solution prints its header even where there are none.
    let may_stand_alone = task.asked.expect == Some(Expect::All)
        && task.puzzle.is_some_and(|puzzle| !has_solutions(puzzle.size()));
    let heads_something = report.solutions > 0 || may_stand_alone;
    if possible_headers < report.faulty() || !heads_something || report.error.is_some() {
        return None;
    }
    let first = report.findings.first()?;
    Some(ReadError::on_line(first.line, phrase!("read-header-or-board")))
}

/// The doubt about boards that are unfinished or repeated, as those of a search are, in a text that
/// tells of its steps.
fn step_or_answer(report: &Report) -> Option<ReadError> {
    let line = report.reading.first_step?;
    let may_be_steps = report.faulty() > report.wrong && report.error.is_none();
    may_be_steps.then(|| ReadError::on_line(line, phrase!("read-step-or-answer")))
}

/// Whether the one board or the count that was due is not there.
fn lacks_answer(task: Task<'_>, report: &Report, effort: &Effort) -> bool {
    let Some(puzzle) = task.puzzle else { return false };
    match task.asked.expect {
        None | Some(Expect::All) => false,
        Some(Expect::One) => report.boards == 0 && effort.has_solution(puzzle) == Some(true),
        Some(Expect::Count) => !has_count(report, puzzle),
    }
}

/// The doubt about a count that was due, and may be in a line that was skipped.
fn count_not_understood(task: Task<'_>, report: &Report) -> Option<ReadError> {
    let is_due = task.asked.expect == Some(Expect::Count) && !has_count(report, task.puzzle?);
    let may_be_skipped = is_due && report.reading.skipped_lines > 0;
    may_be_skipped.then(|| ReadError::new(phrase!("read-no-count")))
}

fn has_count(report: &Report, puzzle: &Puzzle) -> bool {
    report.claims.iter().any(|claim| claim.size == puzzle.size())
}

/// The doubt about a line such as `N = 5` that no board and no total follows.
fn size_without_answer(
    reading: &Reading,
    stated: &[StatedTotal],
    tally: &Tally,
) -> Option<ReadError> {
    let is_answered =
        |size| tally.has_size(size) || stated.iter().any(|total| total.size == Some(size));
    let named =
        reading.named_sizes.iter().find(|it| has_solutions(it.size) && !is_answered(it.size))?;
    Some(ReadError::on_line(named.line, phrase!("read-size-without-answer", size = named.size)))
}

/// Whether the empty board of this size has a solution to show.
fn has_solutions(size: u32) -> bool {
    !matches!(size, 0 | 2 | 3)
}
