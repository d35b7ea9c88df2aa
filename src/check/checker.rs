//! The settings of a check, and the ways to start one.

use std::convert::Infallible;
use std::io::Read;
use std::num::NonZeroUsize;
use std::time::Duration;

use super::coverage::Effort;
use super::input::UntilCancelled;
use super::task::{Asked, Task};
use super::{Expect, Grade, Report, each_board, grading, totals};
use crate::notation::read::{self, Options};
use crate::{Cancel, Puzzle};

/// The time limit where the number of solutions only adds to the report.
const SHORT_WAIT: Duration = Duration::from_secs(2);
/// The time limit where the grade depends on that number.
const LONG_WAIT: Duration = Duration::from_secs(60);

/// Judges what a program printed. By default it works on the calling thread, and a list may lack
/// solutions.
#[derive(Clone, Debug)]
#[must_use]
pub struct Checker {
    puzzle: Option<Puzzle>,
    all: bool,
    expect: Option<Expect>,
    unique: bool,
    reading: Options,
    show: usize,
    keep: usize,
    time_limit: Option<Duration>,
    threads: NonZeroUsize,
    cancel: Cancel,
}

impl Default for Checker {
    fn default() -> Self {
        Self {
            puzzle: None,
            all: false,
            expect: None,
            unique: false,
            reading: Options::new(),
            show: 20,
            keep: 0,
            time_limit: None,
            threads: NonZeroUsize::MIN,
            cancel: Cancel::new(),
        }
    }
}

impl Checker {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// The puzzle that the boards should solve. Without one, each answers to what its text forbids.
    pub fn puzzle(self, puzzle: Puzzle) -> Self {
        Self { puzzle: Some(puzzle), ..self }
    }

    /// Whether a missing solution makes the text wrong.
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// What the program was asked to print. By default, only what it did print is judged.
    pub fn expect(self, expect: Expect) -> Self {
        Self { all: expect == Expect::All, expect: Some(expect), ..self }
    }

    /// Whether turned and mirrored boards are the same solution.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// How to read a text that can be read in two ways.
    pub fn reading(self, reading: Options) -> Self {
        Self { reading, ..self }
    }

    /// How many faulty boards to keep, and how many missing ones. The default is 20.
    pub fn show(self, show: usize) -> Self {
        Self { show, ..self }
    }

    /// How many of the first boards to [keep](Report::kept), right or wrong. The default is 0.
    pub fn keep(self, keep: usize) -> Self {
        Self { keep, ..self }
    }

    /// How long to count and to look for missing solutions once a text is read. The default is 2 s,
    /// or 60 s with [`all`](Self::all) and in [`check_counts`](Self::check_counts).
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit: Some(time_limit), ..self }
    }

    /// How many threads may count and search.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Once this flag is raised, the reading and the counting stop.
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Judges the boards of a text, and any total that it states.
    pub fn check(&self, input: impl Read) -> Report {
        let Ok(report) = self.check_under(input, Ok::<_, Infallible>);
        report
    }

    /// Like [`check`](Self::check), but where no puzzle is set, `rules` makes each board's puzzle
    /// from its size and what its text forbids.
    ///
    /// # Errors
    /// If `rules` fails.
    pub fn check_under<E>(
        &self,
        input: impl Read,
        mut rules: impl FnMut(Puzzle) -> Result<Puzzle, E>,
    ) -> Result<Report, E> {
        let input = UntilCancelled { input, cancel: &self.cancel };
        let mut boards = read::boards(input, &self.options());
        let task = self.task();
        let mut judged = each_board::judge(task, boards.by_ref(), &mut rules)?;
        judged.report.reading = boards.reading().clone();
        grading::conclude(task, judged, &mut rules, self.effort(task.asked))
    }

    /// Judges boards that are numbers already. Each array is a square matrix of 0 and 1, pairs of a
    /// row and a column, or lists of columns in which −1 is a row with no queen. Numbers count from
    /// 0, unless they show otherwise.
    ///
    /// ```
    /// use queens::check::{Checker, Grade};
    ///
    /// let lists = vec![vec![1, 3, 0, 2], vec![2, 0, 3, 1]];
    /// assert_eq!(Checker::new().all(true).check_arrays(vec![lists]).grade, Grade::Right);
    /// ```
    pub fn check_arrays(&self, arrays: Vec<Vec<Vec<i32>>>) -> Report {
        let mut options = self.options();
        options.usual_base = Some(0);
        let (entries, reading) = read::boards_of_arrays(arrays, &options);
        let mut rules = Ok::<_, Infallible>;
        let task = self.task();
        let Ok(mut judged) = each_board::judge(task, entries.into_iter(), &mut rules);
        judged.report.reading = reading;
        let Ok(report) = grading::conclude(task, judged, &mut rules, self.effort(task.asked));
        report
    }

    /// Judges a table of sizes and their numbers of solutions, such as `8 92` or `N = 8: 92`.
    pub fn check_counts(&self, input: impl Read) -> Report {
        let mut report = Report::blank(Asked { counts: true, ..self.asked() });
        match read::counts(input, &self.reading, self.unique) {
            Ok(reading) => report.reading = reading,
            Err(error) => return report.unreadable(error),
        }
        // The small ones come first, so that the time limit spares them.
        let mut stated = std::mem::take(&mut report.reading.totals);
        stated.sort_by_key(|total| total.size);
        let mut effort = self.effort(report.asked);
        let doubt = totals::judge_table(&stated, &mut report, &mut effort);
        match (grading::grade(&report, true), doubt) {
            (grade @ Grade::Wrong, _) | (grade, None) => Report { grade, ..report },
            (_, Some(doubt)) => report.unreadable(doubt),
        }
    }

    fn options(&self) -> Options {
        let mut options = self.reading.clone();
        if let Some(puzzle) = &self.puzzle {
            options = options.expect_size(puzzle.size());
        }
        if self.expect.is_some() {
            options.expects_count = self.expect == Some(Expect::Count);
            options.expects_boards = !options.expects_count;
            options.usual_base = Some(1);
        }
        options
    }

    fn task(&self) -> Task<'_> {
        Task {
            puzzle: self.puzzle.as_ref(),
            asked: self.asked(),
            show: self.show,
            keep: self.keep,
            cancel: &self.cancel,
        }
    }

    fn asked(&self) -> Asked {
        Asked {
            all: self.all,
            unique: self.unique,
            counts: false,
            expect: self.expect,
            transpose: self.reading.transpose,
            base: self.reading.base,
        }
    }

    /// Its time runs from now.
    fn effort(&self, asked: Asked) -> Effort {
        Effort::new(self.cancel.or_after(self.time_for(asked)), self.threads)
    }

    fn time_for(&self, asked: Asked) -> Duration {
        let usual_limit = if asked.all || asked.counts { LONG_WAIT } else { SHORT_WAIT };
        self.time_limit.unwrap_or(usual_limit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(checker: &Checker) -> u64 {
        checker.time_for(checker.asked()).as_secs()
    }

    #[test]
    fn the_time_limit_is_longer_where_the_grade_depends_on_the_count() {
        assert_eq!(seconds(&Checker::new()), 2);
        assert_eq!(seconds(&Checker::new().all(true)), 60);
        assert_eq!(seconds(&Checker::new().expect(Expect::All)), 60);
        let counts = Asked { counts: true, ..Asked::default() };
        assert_eq!(Checker::new().time_for(counts).as_secs(), 60);
    }

    #[test]
    fn a_time_limit_that_is_given_stands() {
        assert_eq!(seconds(&Checker::new().time_limit(Duration::from_secs(5)).all(true)), 5);
    }
}
