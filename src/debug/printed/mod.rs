//! A search from the boards that a program prints, one after each change.

mod moves;
mod reading;

use super::judge::{Case, Fault};
use super::report::{Error, Report, Verdict};
use super::search::{MAX_SIZE, Search, is_part_of, key};
use super::steps::Steps;
use super::words::Words;
use crate::Square;
use crate::check::Expect;
use crate::phrases::{Count, phrase};
use reading::{Boards, MOST_BOARDS, search_in, size_of};

/// Judges the boards that a program printed as it searched. Without `size`, it is the smallest
/// that they fit. Without `expect`, a search may stop at its first solution.
///
/// # Errors
/// If the text cannot be read, or its boards are not the steps of a search.
pub fn printed(text: &[u8], size: Option<u32>, expect: Option<Expect>) -> Result<Report, Error> {
    judge_printed(text, size, expect, true)
}

/// `is_whole` says whether the program came to its end.
pub(super) fn judge_printed(
    text: &[u8],
    size: Option<u32>,
    expect: Option<Expect>,
    is_whole: bool,
) -> Result<Report, Error> {
    let size = size.unwrap_or_else(|| size_of(text));
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(Error::Size(size));
    }
    let (search, Boards { boards, failure, overflows, .. }) = search_in(text, size)?;
    let is_whole = is_whole && failure.is_none() && boards.len() < MOST_BOARDS;
    let is_aim_assumed = expect.is_none();
    let expect = expect.unwrap_or_else(|| likely_aim(&search));
    let case = Case::new(&search, &[], is_whole, expect, None);
    let words = Words { search: &search, expect, base: 0 };
    // A queen that is off the board is not seen, so nothing is made of what the search lacks.
    let finding = match case.first_fault() {
        Some(fault) if !overflows || matches!(fault, Fault::Attacked(_)) => {
            Some(words.finding(&fault))
        }
        _ => None,
    };
    // What is read before a damaged line can show a wrong step, but not that there is none.
    let is_damaged = failure.is_some();
    if finding.is_none()
        && let Some(failure) = failure
    {
        return Err(failure.into());
    }

    let found = search.different_solutions().len();
    let headline = phrase!("debug-printed-right", size = size, found = Count(found));
    let is_proven = is_whole && case.is_complete();
    let verdict = if is_proven { Verdict::Right } else { Verdict::Undecided };
    let steps = Steps::of_search(&search, &[], search.order().by, is_whole);
    let mut report = Report::new(size, steps, finding, (verdict, headline));
    if report.finding.is_none() {
        let key = if is_proven { "debug-printed-rest" } else { "debug-printed-unsure" };
        report.notes.push(phrase!(key));
        if is_aim_assumed && expect == Expect::One && found > 0 {
            report.notes.push(phrase!("debug-printed-one"));
        }
    }
    report.notes.push(phrase!("debug-followed-printed", boards = Count(boards.len())));
    if report.finding.is_some() && boards.iter().flatten().all(|queen| queen.column > 0) {
        report.notes.push(phrase!("debug-printed-base"));
    }
    if overflows {
        report.notes.push(phrase!("debug-printed-off-board", size = size));
    }
    if is_damaged {
        report.notes.push(phrase!("debug-printed-damaged"));
    }
    Ok(report)
}

/// A search that goes on after its first solution is after all of them.
fn likely_aim(search: &Search) -> Expect {
    let Some(first) = search.solutions().next() else { return Expect::One };
    let is_new =
        |queens: &[Square]| queens.len() > 1 && !is_part_of(key(queens), key(&first.queens));
    let goes_on = search.after(first.moment).iter().any(|step| is_new(&step.queens));
    if goes_on { Expect::All } else { Expect::One }
}
