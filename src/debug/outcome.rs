//! How a run came out, from the verdict of its test.

use regex_lite::{Regex, escape};

use super::ending::MOST_QUICK_SIZE;
use super::examine::Outcome;
use super::finding::Finding;
use super::judge::Answer;
use super::record::END_OF_RUN;
use super::source::Source;
use super::value::Spelling;
use crate::check::{Fault, Problem};
use crate::phrases::phrase;
use crate::programs::{Ending, Run, Trial, Verdict};

/// A program's message is cut off after this many characters.
const MOST_MESSAGE: usize = 300;

/// The program that is followed.
pub(super) struct Subject {
    /// The name of its file, as its messages give it.
    pub file: String,
    pub source: Source,
    pub spelling: Spelling,
}

pub(super) fn outcome(trial: &Trial, subject: &Subject) -> Outcome {
    match (trial.verdict, &trial.run) {
        (Verdict::Right, _) => Outcome::Right,
        (Verdict::Timeout, _) => Outcome::Stopped,
        (_, Some(run)) if run.ending.is_stop() => Outcome::Stopped,
        (Verdict::Crashed, Some(run)) => {
            let message = message(&run.errors, subject.spelling);
            Outcome::Crashed(message.unwrap_or_else(|| status(run)), line(&run.errors, subject))
        }
        (Verdict::Wrong, _) => Outcome::Wrong(answer(trial)),
        _ => Outcome::Unknown,
    }
}

fn answer(trial: &Trial) -> Answer {
    let fitting = trial.boards.iter().filter(|board| board.size() <= trial.size);
    Answer {
        boards: fitting.map(|board| board.queens().to_vec()).collect(),
        count: trial.count,
        is_off_board: prints_off_board(trial),
    }
}

fn prints_off_board(trial: &Trial) -> bool {
    let mut findings = trial.check.iter().flat_map(|check| &check.findings);
    findings.any(|finding| matches!(finding.problem, Problem::Fault(Fault::OffBoard(_))))
}

/// The finding for a run that has no record, if it crashed or did not end.
pub(super) fn bad_ending(run: &Run, size: u32) -> Option<Finding> {
    let (name, sentence) = match run.ending {
        Ending::Exit(0) | Ending::AskedAgain => return None,
        Ending::Exit(_) | Ending::Signal(_) => {
            let message = run.errors.lines().find(|line| names_an_error(line));
            let error = message.map_or_else(|| status(run), harmless);
            ("crash", phrase!("debug-crash-somewhere", error = error))
        }
        _ if size <= MOST_QUICK_SIZE => ("never-ends", phrase!("debug-endless-unseen")),
        _ => return None,
    };
    Some(Finding::new(name, END_OF_RUN, sentence))
}

fn status(run: &Run) -> String {
    match run.ending {
        Ending::Signal(signal) => format!("signal {signal}"),
        Ending::Exit(status) => format!("exit({status})"),
        _ => String::new(),
    }
}

fn names_an_error(line: &str) -> bool {
    !line.starts_with([' ', '\t']) && (line.contains("Exception") || line.contains("Error"))
}

fn harmless(line: &str) -> String {
    line.trim()
        .chars()
        .take(MOST_MESSAGE)
        .map(|it| if it.is_control() { ' ' } else { it })
        .collect()
}

/// Python says what went wrong last, and Java first.
fn message(errors: &str, spelling: Spelling) -> Option<String> {
    let mut lines = errors.lines().filter(|line| !line.trim().is_empty());
    let line = match spelling {
        Spelling::Python => lines.next_back()?,
        Spelling::Java => lines.find(|line| names_an_error(line))?,
    };
    Some(harmless(
        line.trim_start_matches("Exception in thread \"main\" ").trim_start_matches("java.lang."),
    ))
}

/// The innermost line of the program's own file that the error names.
fn line(errors: &str, subject: &Subject) -> Option<u32> {
    let file = escape(&subject.file);
    let place = Regex::new(&format!(r#"["/\\(]{file}(?:", line |:)(\d+)"#)).ok()?;
    let mut places = place.captures_iter(errors);
    let place = if subject.spelling == Spelling::Python { places.last() } else { places.next() };
    place?[1].parse().ok()
}
