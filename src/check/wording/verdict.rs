//! The last line of a report.

use super::Wording;
use crate::check::{Expect, Grade};
use crate::phrases::{Count, Phrase, phrase};

impl Wording<'_> {
    /// One sentence, which agrees with the [`grade`](crate::check::Report::grade).
    pub fn verdict(self) -> Phrase {
        let report = self.0;
        if let Some(state) = self.state_of_only_board() {
            return phrase!("verdict-board", state = state);
        }
        let key = match report.grade {
            Grade::Right => "verdict-right",
            Grade::Wrong => "verdict-wrong",
            Grade::Undecided => "verdict-undecided",
            Grade::Unreadable => "verdict-unreadable",
        };
        phrase!(key, reason = self.reason())
    }

    /// Why the text has its grade, in a few words such as `3 boards are wrong`.
    pub fn reason(self) -> Phrase {
        if let Some(state) = self.state_of_only_board() {
            return phrase!("reason-board", state = state);
        }
        match (self.0.grade, &self.0.error) {
            (Grade::Unreadable, Some(error)) => error.phrase(),
            (Grade::Right, _) => self.merits(),
            (Grade::Undecided, _) => phrase!("reason-undecided"),
            _ => self.faults(),
        }
    }

    fn state_of_only_board(self) -> Option<Phrase> {
        let report = self.0;
        if !report.is_one_board() {
            return None;
        }
        if let [finding] = &report.findings[..] {
            return Some(self.problem(finding));
        }
        let puzzle = &report.lists.iter().find(|list| list.found > 0)?.puzzle;
        let key = if puzzle.is_empty_board() { "state-solution" } else { "state-puzzle-solution" };
        Some(phrase!(key, queens = Count(puzzle.size())))
    }

    pub(super) fn lacks_some(self) -> bool {
        self.0.lists.iter().any(|list| list.is_complete == Some(false))
    }

    fn faults(self) -> Phrase {
        let report = self.0;
        let wrong_claims = report.claims.iter().filter(|claim| claim.is_right == Some(false));
        let wrong_claims = wrong_claims.count() as u64;
        let is_total_alone = report.boards == 0 && !report.claims.is_empty() && wrong_claims == 0;
        if is_total_alone && report.asked.expect != Some(Expect::Count) {
            return phrase!("reason-total-without-boards");
        }
        let counted = |key: &'static str, count: u64| match count {
            0 => None,
            _ => Some(phrase!(key, count = Count(count))),
        };
        let mut parts = Vec::new();
        parts.extend(counted("reason-wrong", report.wrong));
        parts.extend(counted("reason-unfinished", report.unfinished));
        parts.extend(counted("reason-repeated", report.repeated));
        if report.asked.all && self.lacks_some() {
            parts.push(match report.missing() {
                Some(count) => phrase!("reason-missing", count = Count(count)),
                None => phrase!("reason-some-missing"),
            });
        }
        let claims_key = if report.asked.counts { "reason-counts" } else { "reason-totals" };
        parts.extend(counted(claims_key, wrong_claims));
        if report.lacks_answer {
            let is_count = report.asked.expect == Some(Expect::Count);
            parts.push(phrase!(if is_count { "reason-no-count" } else { "reason-no-board" }));
        }
        parts.extend(
            report.error.as_ref().map(|it| phrase!("reason-cut-short", cause = it.phrase())),
        );

        let last = parts.pop().unwrap_or_else(|| phrase!("reason-some-missing"));
        let others = parts
            .into_iter()
            .reduce(|first, second| phrase!("reason-comma", first = first, second = second));
        match others {
            Some(others) => phrase!("reason-and", first = others, second = last),
            None => last,
        }
    }

    fn merits(self) -> Phrase {
        let report = self.0;
        if report.asked.counts {
            return phrase!("reason-counts-checked", count = Count(report.claims.len()));
        }
        let is_complete = report.lists.iter().all(|list| list.is_complete == Some(true));
        phrase!(match report.boards {
            0 if report.claims.iter().all(|claim| claim.claimed == 0) => "reason-no-solution",
            0 => "reason-right-total",
            _ if self.lacks_some() => "reason-right-but-incomplete",
            _ if is_complete => "reason-right-and-complete",
            _ => "reason-right",
        })
    }
}
