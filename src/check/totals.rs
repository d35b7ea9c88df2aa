//! Judges the totals that a text states.

use super::coverage::Effort;
use super::{Claim, Expect, List, Report};
use crate::Puzzle;
use crate::notation::read::{ReadError, StatedTotal};
use crate::phrases::phrase;

/// Adds the claims to the report. Gives an error if a number that differs from the total may count
/// something else, so that it neither passes nor proves a fault.
pub(super) fn judge_all(
    totals: &[StatedTotal],
    report: &mut Report,
    effort: &mut Effort,
) -> Option<ReadError> {
    let asked = report.asked;
    let must_be_total = asked.all || asked.expect == Some(Expect::Count) || report.boards == 0;
    let mut doubt = None;
    for stated in totals {
        // A program may well say how many boards it has printed.
        if !must_be_total && stated.total == report.boards.into() {
            continue;
        }
        let Some(judged) = judge(stated, &report.lists, asked.unique, effort) else { continue };
        let may_count_other = stated.is_bare && report.boards > 0 && judged.is_right != Some(true);
        match (asked.expect, judged.actual) {
            (Some(Expect::One), _) if may_count_other => {}
            (None | Some(Expect::All), Some(total)) if may_count_other => {
                // The number of a faulty program's boards is its total.
                if stated.total == report.boards.into() {
                    report.claims.push(judged);
                    continue;
                }
                let cause = phrase!("read-bare-total", number = stated.total, total = total);
                doubt.get_or_insert(ReadError::on_line(stated.line, cause));
            }
            _ => report.claims.push(judged),
        }
    }
    doubt
}

/// The same for a table of counts.
pub(super) fn judge_table(
    counts: &[StatedTotal],
    report: &mut Report,
    effort: &mut Effort,
) -> Option<ReadError> {
    let mut doubt = None;
    for stated in counts {
        let Some(judged) = judge(stated, &[], report.asked.unique, effort) else { continue };
        match judged.actual {
            Some(total) if stated.is_bare && total != stated.total => {
                let cause = phrase!("read-unsure-count", number = stated.total, total = total);
                doubt.get_or_insert(ReadError::on_line(stated.line, cause));
            }
            _ => report.claims.push(judged),
        }
    }
    report.claims.sort_by_key(|claim| claim.line);
    doubt
}

/// The total is about the puzzle of the list of its size, or else about the empty board.
fn judge(stated: &StatedTotal, lists: &[List], unique: bool, effort: &mut Effort) -> Option<Claim> {
    let size = stated.size?;
    let line = stated.line;
    let claimed = stated.total;
    let listed = lists.iter().map(|list| &list.puzzle).find(|puzzle| puzzle.size() == size);
    let Some(puzzle) = listed.cloned().or(Puzzle::new(size).ok()) else {
        return Some(Claim { line, size, claimed, actual: None, is_right: None });
    };
    let mut actual = effort.total(&puzzle, unique);
    if actual != Some(claimed) && stated.may_be_unique {
        let other = effort.total(&puzzle, !unique);
        if other == Some(claimed) {
            actual = other;
        }
    }
    let is_right = match actual {
        Some(actual) => Some(actual == claimed),
        None => match effort.has_solution(&puzzle) {
            Some(true) if claimed == 0 => Some(false),
            Some(false) => Some(claimed == 0),
            _ => None,
        },
    };
    Some(Claim { line, size, claimed, actual, is_right })
}
