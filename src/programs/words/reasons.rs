//! Why a program, or one of its runs, has its verdict.

use crate::check::{self, Expect, Grade};
use crate::phrases::{Count, Phrase, phrase};
use crate::programs::answering::{USUAL_SIZE, wants_more_input};
use crate::programs::report::Report;
use crate::programs::run::{Ending, MOST_TASKS, Run};
use crate::programs::trial::{Trial, Verdict, main_claim};

/// How much of an exception's message fits in a line of a table.
const LONGEST_MESSAGE: usize = 90;

impl Report {
    /// Why the program has its verdict, as part of a sentence.
    pub fn reason(&self) -> Phrase {
        if let Some(why) = &self.not_built {
            return why.reason.clone();
        }
        let expect = self.expect_name();
        let reason = match (self.first_failure(), &self.trials[..]) {
            (Some(trial), _) => {
                phrase!("test-fails", n = trial.size, reason = self.reason_at(trial))
            }
            (None, [first, .., last]) => {
                phrase!("test-passes", expect = expect, first = first.size, last = last.size)
            }
            (None, only) => phrase!("test-passes-one", expect = expect, n = only[0].size),
        };
        match self.own_size {
            Some(_) => phrase!("test-ignores-size", reason = reason),
            None => reason,
        }
    }

    /// Why one size has its verdict.
    pub(crate) fn reason_at(&self, trial: &Trial) -> Phrase {
        match (&self.not_built, &trial.run, &trial.check) {
            (Some(why), _, _) => why.reason.clone(),
            (None, None, _) => phrase!("test-untried"),
            (None, Some(run), None) => ending(run),
            (None, Some(_), Some(check)) => self.answer(trial, check),
        }
    }

    fn answer(&self, trial: &Trial, check: &check::Report) -> Phrase {
        if trial.is_right_by_accident {
            return phrase!("test-same-everywhere");
        }
        let claim = main_claim(check);
        if check.grade == Grade::Right {
            return match (self.expect, claim) {
                (Expect::Count, Some(claim)) => {
                    phrase!("test-solutions", count = Count(claim.claimed))
                }
                _ => phrase!("test-solutions", count = Count(check.solutions)),
            };
        }
        if trial.lines == 0 {
            return phrase!("test-prints-nothing");
        }
        if self.expect == Expect::Count
            && check.grade == Grade::Wrong
            && let Some(claim) = claim
            && claim.is_right == Some(false)
            && let Some(actual) = claim.actual
        {
            return phrase!("test-wrong-count", said = Count(claim.claimed), due = Count(actual));
        }
        if check.boards == 0 && check.grade == Grade::Wrong && trial.count == Some(0) {
            return phrase!("test-finds-none");
        }
        check.wording().reason()
    }

    /// A word on a failure that may not lie in the search at all.
    pub(super) fn hint(&self) -> Option<Phrase> {
        let failure = self.first_failure()?;
        let run = failure.run.as_ref()?;
        let (tiny, larger): (Vec<_>, Vec<_>) =
            self.trials.iter().partition(|it| it.size < USUAL_SIZE);
        let are_larger_right = larger.iter().all(|trial| trial.verdict == Verdict::Right);
        if let Some(hint) = self.trials.iter().find_map(Trial::hint_on_object) {
            Some(hint)
        } else if !tiny.is_empty()
            && are_larger_right
            && let Some(last) = larger.last()
        {
            Some(phrase!("test-hint-tiny", last = last.size))
        } else if wants_more_input(run) {
            Some(phrase!("test-hint-input"))
        } else if self.trials.iter().all(|trial| trial.lines == 0 && trial.check.is_some()) {
            Some(phrase!("test-hint-silent"))
        } else if failure.verdict == Verdict::Unreadable {
            Some(phrase!("test-hint-unreadable", expect = self.expect_name()))
        } else {
            None
        }
    }
}

fn ending(run: &Run) -> Phrase {
    match run.ending {
        Ending::Exit(status) => match exception(&run.errors) {
            Some(error) => phrase!("test-exception", error = error),
            None => phrase!("test-exit", status = status),
        },
        Ending::Signal(signal) => {
            phrase!("test-signal", signal = signal, kind = signal_kind(signal))
        }
        Ending::AskedAgain => phrase!("test-asks-again"),
        Ending::OutOfTime => phrase!("test-out-of-time"),
        Ending::OutOfMemory => phrase!("test-out-of-memory"),
        Ending::TooMuchOutput => phrase!("test-too-much-output"),
        Ending::TooManyProcesses => phrase!("test-too-many-processes", most = Count(MOST_TASKS)),
    }
}

/// These have the same numbers on every Unix.
fn signal_kind(signal: i32) -> &'static str {
    match signal {
        6 => "abort",
        8 => "arithmetic",
        11 => "memory",
        _ => "other",
    }
}

/// Such as `IndexError: list index out of range`, as Python, Java and Node.js report it.
fn exception(errors: &str) -> Option<String> {
    const LINE: &str =
        r#"(?m)^(?:Exception in thread "[^"]*" )?(?:\w+\.)*(\w*(?:Error|Exception)(?::.*)?)$"#;
    let pattern = regex_lite::Regex::new(LINE).expect("the pattern is well formed");
    let line = pattern.captures_iter(errors).last()?;
    Some(super::block::shorten(line[1].trim_end_matches(['.', '\r']), LONGEST_MESSAGE))
}
