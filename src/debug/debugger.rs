//! Tests a program, and follows it at the smallest size that fails.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::examine::{Examination, Outcome, TEACHING_SIZE};
use super::outcome::{Subject, bad_ending, outcome};
use super::printed::judge_printed;
use super::record::Record;
use super::recording::{Budget, Recorder, Recording, file_name};
use super::report::{Error, Report, Verdict};
use super::search::MAX_SIZE;
use super::source::Source;
use super::tested::{
    complaints, fails_only_at_one, headline, input_notes, trial_to_follow, unfollowed,
};
use super::value::Spelling;
use crate::Cancel;
use crate::check::Expect;
use crate::phrases::phrase;
use crate::programs::build::Program;
use crate::programs::run::Limits;
use crate::programs::{self, Ending, Tester};

/// An endless loop shows in its record, so at first there is no need to wait for the usual limit.
const HASTY_TIME: Duration = Duration::from_millis(300);
const HASTY_SIZES: RangeInclusive<u32> = 1..=6;
/// Where printed boards are judged. Smaller boards show too little of a search.
const PRINTED_SIZES: RangeInclusive<u32> = 4..=7;

/// Follows programs.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Debugger {
    size: Option<u32>,
    expect: Option<Expect>,
    variable: Option<String>,
    limits: Limits,
    cancel: Cancel,
}

/// What one recorded run comes to.
struct Attempt {
    report: Report,
    has_board: bool,
    /// Whether the answer is wrong, and the record stops before the run does.
    may_show_more: bool,
}

impl From<programs::Interrupted> for Error {
    fn from(_: programs::Interrupted) -> Self {
        Self::Interrupted
    }
}

impl Debugger {
    /// One that works out the size, what is expected and which variable is the board.
    pub fn new() -> Self {
        Self::default()
    }

    /// Follows it at this size, rather than at the smallest that fails.
    pub fn size(self, size: Option<u32>) -> Self {
        Self { size, ..self }
    }

    /// What the program was asked for.
    pub fn expect(self, expect: Option<Expect>) -> Self {
        Self { expect, ..self }
    }

    /// The variable that holds the board.
    pub fn variable(self, variable: Option<String>) -> Self {
        Self { variable, ..self }
    }

    /// How long one run may take, as in a test.
    pub fn time_limit(self, time: Duration) -> Self {
        Self { limits: Limits { time, ..self.limits }, ..self }
    }

    /// Stops, with all that it started, once this is raised.
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Follows a source file, a folder of them or an executable.
    ///
    /// # Errors
    /// If it cannot be built or recorded, or the size or the variable will not do.
    pub fn debug(&self, path: &Path) -> Result<Report, Error> {
        let tester = self.tester()?;
        let program = Program::build(path, self.expect, true, &self.cancel);
        self.follow_program(tester, &program.map_err(|it| self.not_built(it))?)
    }

    /// Follows the boards that a command prints. In its words, `{n}` stands for the size.
    ///
    /// # Errors
    /// As for [`debug`](Self::debug).
    pub fn debug_command(&self, words: &[OsString]) -> Result<Report, Error> {
        self.follow_program(self.tester()?, &Program::command(words).map_err(Error::NotBuilt)?)
    }

    /// Follows a Python function that has been tested, and that `record` runs under the recorder.
    ///
    /// # Errors
    /// Those of `record`, or if the size or the variable will not do.
    #[doc(hidden)]
    pub fn debug_with<E: From<Error>>(
        &self,
        tested: &programs::Report,
        file: &str,
        source: &str,
        record: impl FnMut(u32, Budget) -> Result<Recording, E>,
    ) -> Result<Report, E> {
        let subject =
            Subject { file: file.into(), source: Source::new(source), spelling: Spelling::Python };
        Ok(self.follow_recorded(tested, &subject, record)?.report)
    }

    /// The test that decides where to follow a program.
    ///
    /// # Errors
    /// If the size is too large.
    #[doc(hidden)]
    pub fn tester(&self) -> Result<Tester, Error> {
        let mut tester = Tester::new().time_limit(self.limits.time).cancel(self.cancel.clone());
        if let Some(size) = self.size {
            tester = tester.sizes(checked(size)?..=size);
        }
        Ok(match self.expect {
            Some(expect) => tester.expect(expect),
            None => tester,
        })
    }

    fn not_built(&self, cause: programs::NotBuilt) -> Error {
        if self.cancel.is_cancelled() { Error::Interrupted } else { Error::NotBuilt(cause) }
    }

    fn follow_program(&self, tester: Tester, program: &Program) -> Result<Report, Error> {
        let Some(recorder) = Recorder::new(program, self.limits.time, &self.cancel)? else {
            if let Some(variable) = &self.variable {
                return Err(Error::Variable(variable.clone()));
            }
            return match self.follow_printed(program)? {
                Some(report) => Ok(report),
                None => unfollowed(&test(&tester, program)?),
            };
        };
        let main = recorder.main;
        let subject = Subject {
            file: file_name(&main.path),
            source: Source::new(&main.text),
            spelling: if main.language.is_java() { Spelling::Java } else { Spelling::Python },
        };
        let record = |size, budget| recorder.record(size, budget);
        let Attempt { mut report, has_board, .. } = thread::scope(|scope| {
            // If no thread starts, the first recording does this.
            drop(thread::Builder::new().spawn_scoped(scope, || recorder.prepare().is_ok()));
            if let Some(attempt) = self.follow_in_haste(&tester, program, &subject, record)? {
                return Ok(attempt);
            }
            self.follow_recorded(&test(&tester, program)?, &subject, record)
        })?;
        if report.verdict != Verdict::Undecided || has_board {
            return Ok(report);
        }
        report.notes.push(phrase!("debug-add-a-print"));
        Ok(self.follow_printed(program)?.unwrap_or(report))
    }

    /// Most faults show on small boards, and a faulty program may take long over the larger ones.
    /// `None` if the whole test is needed.
    fn follow_in_haste(
        &self,
        tester: &Tester,
        program: &Program,
        subject: &Subject,
        record: impl FnMut(u32, Budget) -> Result<Recording, Error>,
    ) -> Result<Option<Attempt>, Error> {
        if self.size.is_some() {
            return Ok(None);
        }
        let limit = if subject.spelling == Spelling::Java { 3 * HASTY_TIME } else { HASTY_TIME };
        let hasty = tester.clone().sizes(HASTY_SIZES).time_limit(limit.min(self.limits.time));
        let tested = test(&hasty, program)?;
        if matches!(tested.verdict(), programs::Verdict::Right | programs::Verdict::Unreadable) {
            return Ok(None);
        }
        let attempt = self.follow_recorded(&tested, subject, record)?;
        if tested.verdict() == programs::Verdict::Timeout {
            // The short limit alone proves nothing.
            let Some(finding) = &attempt.report.finding else { return Ok(None) };
            if finding.rests_on_time_limit {
                let unhurried = program.run(attempt.report.size, self.limits, &self.cancel)?;
                if unhurried.ending != Ending::OutOfTime {
                    return Ok(None);
                }
            }
        }
        Ok(Some(attempt))
    }

    fn follow_recorded<E: From<Error>>(
        &self,
        tested: &programs::Report,
        subject: &Subject,
        mut record: impl FnMut(u32, Budget) -> Result<Recording, E>,
    ) -> Result<Attempt, E> {
        let trial = trial_to_follow(tested)?;
        let size = checked(trial.size)?;
        let [brief, long] = Budget::both(subject.spelling);
        // A tiny board shows too little to tell which variable holds the queens, so a larger run teaches that.
        let teacher = if size < TEACHING_SIZE {
            Some(Record::read(&record(TEACHING_SIZE, brief)?.record, subject.spelling))
        } else {
            None
        };
        let mut attempt = |budget| -> Result<_, E> {
            let recording = record(size, budget)?;
            let record = Record::read(&recording.record, subject.spelling);
            let again = tested.judge_again(size, recording.run, &self.cancel);
            // A program may choose at random, so it is held to the answer of this very run.
            let has_answered = record.is_whole && again.verdict != programs::Verdict::Crashed;
            let is_failure = trial.verdict != programs::Verdict::Right;
            let judged = if has_answered && is_failure { &again } else { trial };
            let outcome = match outcome(judged, subject) {
                // A lone 0 or 1 may be a board, a count or a label, so it alone convicts nobody.
                Outcome::Wrong(_) if fails_only_at_one(tested) => Outcome::Unknown,
                outcome => outcome,
            };
            let may_show_more = !record.is_whole && matches!(outcome, Outcome::Wrong(_));
            let examination = Examination {
                size,
                expect: tested.expect,
                source: &subject.source,
                outcome: &outcome,
                teacher: teacher.as_ref(),
                variable: self.variable.as_deref(),
            };
            let is_whole = record.is_whole;
            let (mut report, has_board) = examination.report(record, headline(tested, judged));
            if report.verdict == Verdict::Undecided && !is_whole {
                report.notes.push(phrase!("debug-cut"));
            }
            report.notes.splice(..0, input_notes(tested, judged));
            report.notes.splice(..0, complaints(tested, judged, report.finding.as_ref()));
            Ok(Attempt { report, has_board, may_show_more })
        };
        let mut last = attempt(brief)?;
        if last.may_show_more && last.has_board && last.report.finding.is_none() {
            last = attempt(long)?;
        }
        match &self.variable {
            Some(variable) if !last.has_board => Err(Error::Variable(variable.clone()).into()),
            _ => Ok(last),
        }
    }

    /// `None` if the program does not print its search.
    fn follow_printed(&self, program: &Program) -> Result<Option<Report>, Error> {
        let traits = &program.traits;
        let own_size = if traits.reads_nothing { traits.written_size } else { None };
        let sizes = own_size.or(self.size).map_or(PRINTED_SIZES, |size| size..=size);
        let mut kept: Option<Report> = None;
        for size in sizes {
            let run = program.run(checked(size)?, self.limits, &self.cancel)?;
            let is_whole = run.ending == Ending::Exit(0);
            let mut report = match judge_printed(&run.output, Some(size), self.expect, is_whole) {
                Ok(report) => report,
                // A search may be too short to be known for one at the first size.
                Err(_) if size == *PRINTED_SIZES.start() => continue,
                Err(_) => break,
            };
            if report.finding.is_none()
                && let Some(finding) = bad_ending(&run, size)
            {
                // The first note is about there being no wrong step.
                report.notes.remove(0);
                report.add(finding);
            }
            if report.finding.is_some() {
                return Ok(Some(report));
            }
            // The first report is kept, unless it is right and a later one is in doubt.
            let raises_doubt =
                |kept: &Report| kept.verdict == Verdict::Right && report.verdict != Verdict::Right;
            if kept.as_ref().is_none_or(raises_doubt) {
                kept = Some(report);
            }
        }
        Ok(kept)
    }
}

/// A size that the program refuses has no search to follow, so it is left out.
fn test(tester: &Tester, program: &Program) -> Result<programs::Report, Error> {
    let mut tested = tester.test_program(String::new(), program)?;
    tested.leave_out_refused_sizes();
    match tested.refused_sizes.first() {
        Some(&size) if tested.trials.is_empty() => Err(Error::Refused(size)),
        _ => Ok(tested),
    }
}

fn checked(size: u32) -> Result<u32, Error> {
    if (1..=MAX_SIZE).contains(&size) { Ok(size) } else { Err(Error::Size(size)) }
}
