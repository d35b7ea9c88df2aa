//! The verdict on one run.

use std::mem;
use std::time::Duration;

use super::run::{Ending, Run};
use crate::check::diagnosis::across::{Answer, Observation};
use crate::check::{self, Checker, Expect, Grade};
use crate::{Board, Cancel, Puzzle};

const MOST_BOARDS: usize = 200_000;
const KEPT_OUTPUT_BYTES: usize = 64 << 10;
/// How long we may count the solutions of one size.
const COUNTING_TIME: Duration = Duration::from_secs(60);

/// The verdict on a program, or on one of its runs.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
    serde::Serialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(into = "&str")]
pub enum Verdict {
    /// It printed what was due.
    Right,
    /// It printed something else.
    Wrong,
    /// It ended with an error, or needed too much memory.
    Crashed,
    /// It was too slow.
    Timeout,
    /// We cannot tell what its output means.
    Unreadable,
    /// It could not be made ready to run.
    NotBuilt,
}

impl Verdict {
    /// A name that never changes, such as `not-built`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How a program fared at one size.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// N.
    pub size: u32,
    /// A size that was not tried has the verdict that kept us from trying it.
    pub verdict: Verdict,
    /// The run, with the first 64 KB of its output. `None` if the size was not tried.
    pub run: Option<Run>,
    /// What its output holds, if it ended well.
    pub check: Option<check::Report>,
    /// The boards that it printed, up to 200,000.
    pub(crate) boards: Vec<Board>,
    /// The total that it stated.
    pub(crate) count: Option<u128>,
    /// How many lines it printed.
    pub(super) lines: usize,
    /// Rightly, it shows no board. But it prints just the same where there are solutions.
    pub(super) is_right_by_accident: bool,
}

impl Trial {
    pub(super) fn untried(size: u32, verdict: Verdict) -> Self {
        Self {
            size,
            verdict,
            run: None,
            check: None,
            boards: Vec::new(),
            count: None,
            lines: 0,
            is_right_by_accident: false,
        }
    }

    pub(crate) fn judge(size: u32, expect: Expect, run: Run, cancel: &Cancel) -> Self {
        let puzzle = Puzzle::new(size).expect("no board is too large to be tested");
        let checker = checker(expect, cancel).puzzle(puzzle);
        Self::judge_by(&checker, size, run)
    }

    /// For an output with boards of several sizes, up to this one.
    pub(super) fn judge_mixed(size: u32, expect: Expect, run: Run, cancel: &Cancel) -> Self {
        let checker = match expect {
            Expect::All => checker(expect, cancel),
            Expect::One | Expect::Count => Checker::new().cancel(cancel.clone()),
        };
        Self::judge_by(&checker, size, run)
    }

    fn judge_by(checker: &Checker, size: u32, mut run: Run) -> Self {
        let mut trial = Self::untried(size, Verdict::Crashed);
        match run.ending {
            Ending::Exit(0) => trial.check = Some(checker.check(&run.output[..])),
            Ending::Exit(_) => trial.check = says_rightly_there_is_none(checker, &run),
            Ending::Signal(_) | Ending::OutOfMemory | Ending::TooManyProcesses => {}
            Ending::OutOfTime => trial.verdict = Verdict::Timeout,
            Ending::TooMuchOutput | Ending::AskedAgain => trial.verdict = Verdict::Wrong,
        }
        if let Some(check) = &mut trial.check {
            trial.boards = mem::take(&mut check.kept);
            trial.count = main_claim(check).map(|claim| claim.claimed);
            trial.verdict = match check.grade {
                Grade::Right => Verdict::Right,
                Grade::Wrong => Verdict::Wrong,
                Grade::Unreadable | Grade::Undecided => Verdict::Unreadable,
            };
        }
        trial.lines = run.output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').count();
        run.output.truncate(KEPT_OUTPUT_BYTES);
        run.output.shrink_to_fit();
        trial.run = Some(run);
        trial
    }

    /// Whether the program would not take this size.
    pub(crate) fn was_refused(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.ending == Ending::AskedAgain)
    }

    /// Whether it is right although it has shown no board and stated no total.
    fn is_right_without_answer(&self) -> bool {
        let has_no_answer = |check: &check::Report| check.boards == 0 && check.claims.is_empty();
        self.verdict == Verdict::Right && self.check.as_ref().is_some_and(has_no_answer)
    }

    /// What it printed, with `N` for its size. `None` unless it ended well.
    fn words(&self) -> Option<String> {
        let run = self.run.as_ref().filter(|run| run.ending == Ending::Exit(0))?;
        Some(String::from_utf8_lossy(run.output.trim_ascii()).replace(&self.size.to_string(), "N"))
    }

    /// What this run can tell of the mistake in the program.
    pub(super) fn observation(&self, expect: Expect) -> Observation<'_> {
        let is_right = self.verdict == Verdict::Right;
        Observation { size: self.size, answer: self.answer(expect), is_right }
    }

    fn answer(&self, expect: Expect) -> Answer<'_> {
        let Some(check) = &self.check else {
            let is_endless = matches!(self.verdict, Verdict::Timeout | Verdict::Wrong);
            return if is_endless && !self.was_refused() { Answer::Endless } else { Answer::Other };
        };
        if self.size <= 2 && expect != Expect::Count && self.verdict != Verdict::Unreadable {
            return Answer::Tiny;
        }
        if self.verdict == Verdict::Unreadable || check.error.is_some() {
            return Answer::Other;
        }
        if expect == Expect::Count {
            return self.count.map_or(Answer::Other, Answer::Count);
        }
        // A classic mistake leaves a program's total in step with its boards.
        let is_in_step = self.count.is_none_or(|count| count == check.boards.into());
        let are_all_kept = self.boards.len() as u64 == check.boards;
        if is_in_step && are_all_kept && self.boards.iter().all(|it| it.size() == self.size) {
            Answer::Boards(&self.boards)
        } else {
            Answer::Other
        }
    }
}

/// No board is due at N = 2 and 3, so a program that does nothing would be right there. If it prints
/// the same at every size that has solutions, those two get the verdict of the others.
pub(super) fn discount_accidents(trials: &mut [Trial]) {
    let (unsolvable, solvable): (Vec<_>, Vec<_>) =
        trials.iter_mut().partition(|trial| matches!(trial.size, 2 | 3));
    let Some(first) = solvable.first() else { return };
    for trial in unsolvable {
        let is_alike =
            |other: &&mut Trial| other.verdict != Verdict::Right && other.words() == trial.words();
        if trial.is_right_without_answer() && solvable.iter().all(is_alike) {
            trial.verdict = first.verdict;
            trial.is_right_by_accident = true;
        }
    }
}

fn checker(expect: Expect, cancel: &Cancel) -> Checker {
    let checker = Checker::new().expect(expect).show(1).keep(MOST_BOARDS);
    checker.time_limit(COUNTING_TIME).cancel(cancel.clone())
}

/// Of several totals, the one that decides the verdict.
pub(super) fn main_claim(check: &check::Report) -> Option<&check::Claim> {
    let wrong = check.claims.iter().find(|claim| claim.is_right == Some(false));
    wrong.or(check.claims.last())
}

/// It is good manners to say "no solution" on either stream, and then to end with a status of 1.
fn says_rightly_there_is_none(checker: &Checker, run: &Run) -> Option<check::Report> {
    if run.errors.trim().lines().count() > 1 {
        return None;
    }
    let says_none = |text: &[u8]| {
        let check = checker.check(text);
        let has_claim = check.claims.iter().any(|claim| claim.claimed == 0);
        let is_right = check.grade == Grade::Right && check.boards == 0;
        if has_claim && is_right { Some(check) } else { None }
    };
    if run.errors.trim().is_empty() {
        return says_none(&run.output);
    }
    says_none(run.errors.as_bytes())?;
    says_none(&[&run.output, "\n".as_bytes(), run.errors.as_bytes()].concat())
}
