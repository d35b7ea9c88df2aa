//! What a report takes from the program's test: the size to follow, and what is wrong with the answer.

use super::examine::TEACHING_SIZE;
use super::finding::{Finding, listed};
use super::outcome::bad_ending;
use super::report::{Error, Report, Verdict};
use super::search::Search;
use super::steps::Steps;
use crate::check::{Cause, Expect};
use crate::phrases::{Phrase, phrase};
use crate::programs::answering::wants_more_input;
use crate::programs::{self, Trial};
use crate::trace::By;

/// Whether it fails at N = 1, and is right at every larger size.
pub(super) fn fails_only_at_one(tested: &programs::Report) -> bool {
    let is_as_said =
        |trial: &Trial| (trial.verdict == programs::Verdict::Right) == (trial.size > 1);
    tested.trials.len() > 1 && tested.trials.iter().all(is_as_said)
}

/// The smallest that is seen to fail, or else one that is worth watching.
pub(super) fn trial_to_follow(tested: &programs::Report) -> Result<&Trial, Error> {
    use programs::Verdict::{Right, Unreadable};
    let mut trials = tested.trials.iter();
    let failing = trials.clone().find(|trial| !matches!(trial.verdict, Right | Unreadable));
    let mut unreadable = trials.clone().filter(|trial| trial.verdict == Unreadable);
    let large = unreadable.clone().find(|trial| trial.size >= TEACHING_SIZE);
    let usual = trials.clone().find(|trial| trial.size >= TEACHING_SIZE);
    let trial = failing.or(large).or(unreadable.next_back()).or(usual).or(trials.next());
    trial.ok_or_else(|| Error::Recorder("it was not run".into()))
}

/// For a report with no finding.
pub(super) fn headline(tested: &programs::Report, judged: &Trial) -> (Verdict, Phrase) {
    let size = judged.size;
    let first = tested.trials.first().map_or(size, |trial| trial.size);
    let last = tested.trials.last().map_or(size, |trial| trial.size);
    match (tested.verdict(), judged.verdict) {
        (programs::Verdict::Right, _) if first == last => {
            (Verdict::Right, phrase!("debug-right-at", size = size))
        }
        (programs::Verdict::Right, _) => {
            (Verdict::Right, phrase!("debug-right", first = first, last = last))
        }
        (_, programs::Verdict::Right) => {
            (Verdict::Undecided, phrase!("debug-right-this-time", size = size))
        }
        _ => (Verdict::Undecided, phrase!("debug-undecided", size = size)),
    }
}

/// What the test has against the answer, unless the finding says it already.
pub(super) fn complaints(
    tested: &programs::Report,
    judged: &Trial,
    finding: Option<&Finding>,
) -> Vec<Phrase> {
    let is_said = finding.is_some_and(|finding| matches!(finding.name, "crash" | "never-ends"));
    if judged.verdict == programs::Verdict::Right || is_said {
        return Vec::new();
    }
    let answer = phrase!("debug-answer", size = judged.size, reason = tested.reason_at(judged));
    let is_apt = |cause: &Cause| finding.is_none_or(|it| fits(*cause, it.name, tested.expect));
    let mut sentences = vec![answer];
    sentences.extend(judged.hint_on_object());
    if tested.cause.as_ref().is_some_and(is_apt) {
        sentences.extend(tested.cause_sentence());
    }
    sentences
}

/// What there is to say of the input that the program wanted.
pub(super) fn input_notes(tested: &programs::Report, judged: &Trial) -> Vec<Phrase> {
    let mut notes = Vec::new();
    if !tested.refused_sizes.is_empty() {
        let sizes = listed(tested.refused_sizes.iter().map(u32::to_string).collect());
        notes.push(phrase!("debug-refused-sizes", sizes = sizes));
    }
    if judged.run.as_ref().is_some_and(wants_more_input) {
        notes.push(phrase!("test-hint-input"));
    }
    notes
}

/// Another fault may give the same answers as a classic mistake, but not the same search.
fn fits(cause: Cause, finding: &str, expect: Expect) -> bool {
    match cause {
        Cause::SkipsLastLine => matches!(finding, "passed-over" | "gives-up" | "unfinished"),
        // Many searches that are too strict find one solution just where this one does.
        Cause::WrappedDiagonals => finding == "passed-over" && expect != Expect::One,
        Cause::SameBoard => finding == "wrong-report",
        Cause::StopsAtFirst | Cause::HalfOnly => finding == "stops-early",
        _ => finding == "attacked",
    }
}

/// The report on a program that has no recorder, and prints no search.
pub(super) fn unfollowed(tested: &programs::Report) -> Result<Report, Error> {
    let trial = trial_to_follow(tested)?;
    let finding = match &trial.run {
        Some(run) if trial.verdict != programs::Verdict::Right => bad_ending(run, trial.size),
        _ => None,
    };
    let search = Search::new(trial.size, []);
    let steps = Steps::of_search(&search, &[], By::Rows, true);
    let mut report = Report::new(trial.size, steps, finding, headline(tested, trial));
    report.notes = complaints(tested, trial, report.finding.as_ref());
    report.notes.extend(input_notes(tested, trial));
    report.notes.extend([phrase!("debug-not-recorded"), phrase!("debug-add-a-print")]);
    Ok(report)
}
