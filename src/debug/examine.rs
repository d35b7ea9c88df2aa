//! From the record of one run, and how that run came out, to a report.

use super::board::{Layout, Reading};
use super::finding::Finding;
use super::follow::{Followed, Habits};
use super::judge::{Answer, Case, Fault};
use super::off_board::{Overrun, Suspects};
use super::record::{END_OF_RUN, Record};
use super::report::{Report, Verdict};
use super::search::first_attack;
use super::source::Source;
use super::steps::Steps;
use super::words::Words;
use super::{ending, lines, slips, undo};
use crate::check::Expect;
use crate::phrases::{Phrase, phrase};
use crate::{Puzzle, Square, list};

/// The size of the run from which a program's habits are learned, if its own is smaller.
pub(super) const TEACHING_SIZE: u32 = 4;

/// How a run came out.
pub(super) enum Outcome {
    Right,
    Wrong(Answer),
    /// Its answer cannot be read.
    Unknown,
    /// With the program's message, and the line that this names.
    Crashed(String, Option<u32>),
    /// It was stopped at a limit.
    Stopped,
}

pub(super) struct Examination<'a> {
    pub size: u32,
    pub expect: Expect,
    pub source: &'a Source,
    pub outcome: &'a Outcome,
    /// A run at [`TEACHING_SIZE`].
    pub teacher: Option<&'a Record>,
    /// The variable to follow, if the user has chosen one.
    pub variable: Option<&'a str>,
}

impl Examination<'_> {
    /// Also says whether a board was found. `headline` is for a report with no finding.
    pub fn report(&self, record: Record, headline: (Verdict, Phrase)) -> (Report, bool) {
        let habits = self.habits(&record, self.teacher);
        if let Some((overrun, finding)) = self.first_overrun(&record, habits.as_ref()) {
            return (self.report_overrun(record, &overrun, finding, headline), true);
        }
        let follow = |record, size| Followed::new(record, self.source, habits.as_ref()?, size);
        let followed = follow(&record, self.size);
        let teacher = self.teacher.and_then(|teacher| follow(teacher, TEACHING_SIZE));

        let finding = self.finding(&record, followed.as_ref(), teacher.as_ref());
        let mut report = self.tell(&record, followed.as_ref(), finding, headline);
        let has_board = followed.is_some();
        if !has_board {
            report.notes.push(phrase!("debug-no-board"));
        }
        report.record = Some(record);
        (report, has_board)
    }

    fn habits(&self, record: &Record, teacher: Option<&Record>) -> Option<Habits> {
        let learn = |record, size| Habits::learn(record, self.source, size, self.variable);
        let taught = teacher.and_then(|teacher| learn(teacher, TEACHING_SIZE));
        // On the smallest boards nearly any variable looks like one, so those are not asked.
        if taught.is_none() && self.size > 2 { learn(record, self.size) } else { taught }
    }

    fn first_overrun(
        &self,
        record: &Record,
        habits: Option<&Habits>,
    ) -> Option<(Overrun, Finding)> {
        let is_printed = match self.outcome {
            Outcome::Wrong(answer) => answer.is_off_board,
            Outcome::Unknown => false,
            Outcome::Right | Outcome::Crashed(..) | Outcome::Stopped => return None,
        };
        let suspects =
            Suspects { source: self.source, habits, variable: self.variable, is_printed };
        let taught = self.teacher.map(|teacher| suspects.overruns(teacher, TEACHING_SIZE));
        let taught = taught.filter(|overruns| !overruns.is_empty());
        let overruns = taught.unwrap_or_else(|| suspects.overruns(record, self.size));
        let with_finding = |overrun: Overrun| {
            let finding = overrun.finding(record, self.source, self.size)?;
            Some((overrun, finding))
        };
        overruns.into_iter().filter_map(with_finding).min_by_key(|(_, finding)| finding.moment)
    }

    /// No board can show a queen that is off it, so the run is followed only that far.
    fn report_overrun(
        &self,
        mut record: Record,
        overrun: &Overrun,
        finding: Finding,
        headline: (Verdict, Phrase),
    ) -> Report {
        record.cut_after(finding.moment);
        let mut teacher = self.teacher.cloned();
        if let Some(teacher) = &mut teacher
            && let Some(moment) = overrun.first_moment(teacher, self.source, TEACHING_SIZE)
        {
            teacher.cut_after(moment);
        }
        let habits = self.habits(&record, teacher.as_ref());
        let habits = habits.filter(|habits| habits.reading.base() == overrun.base);
        let followed =
            habits.as_ref().and_then(|it| Followed::new(&record, self.source, it, self.size));
        let mut report = self.tell(&record, followed.as_ref(), Some(finding), headline);
        report.record = Some(record);
        report
    }

    fn tell(
        &self,
        record: &Record,
        followed: Option<&Followed>,
        mut finding: Option<Finding>,
        headline: (Verdict, Phrase),
    ) -> Report {
        if let (Some(finding), Some(followed)) = (&mut finding, followed) {
            finding.queens.get_or_insert_with(|| followed.search.position(finding.moment).to_vec());
        }
        let steps = match followed {
            Some(Followed { search, trials, habits, .. }) => {
                Steps::of_search(search, trials, habits.order.by, record.is_whole)
            }
            None => Steps::of_calls(record),
        };
        let mut report = Report::new(self.size, steps, finding, headline);
        report.notes.extend(followed.map(|followed| how_read(followed.habits)));
        report.source = self.source.clone();
        report
    }

    fn finding(
        &self,
        record: &Record,
        followed: Option<&Followed>,
        teacher: Option<&Followed>,
    ) -> Option<Finding> {
        match self.outcome {
            Outcome::Right => None,
            Outcome::Stopped => ending::endless(record, self.source, self.size),
            Outcome::Crashed(error, line) => {
                let crash = ending::crash(record, self.source, error, *line);
                let undone = followed.and_then(undo::of_queens);
                let Some(mut undone) = undone.filter(|it| it.moment < crash.moment) else {
                    return Some(crash);
                };
                let later = phrase!("debug-later", sentence = crash.sentences[0].clone());
                undone.sentences.push(later);
                Some(undone)
            }
            Outcome::Unknown => {
                let followed = followed?;
                Some(self.explain(&self.fault(followed, None)?, followed, teacher))
            }
            Outcome::Wrong(answer) => {
                slips::shared_rows(record, self.size).or_else(|| match followed {
                    Some(followed) => self.in_search(followed, teacher, answer),
                    None => self.without_board(record, answer),
                })
            }
        }
    }

    fn in_search(
        &self,
        followed: &Followed,
        teacher: Option<&Followed>,
        answer: &Answer,
    ) -> Option<Finding> {
        let fault = self.fault(followed, Some(answer));
        let is_search_right = matches!(fault, Some(Fault::Reported(_)));
        // Flags that do the search no harm matter only if they are what is printed.
        let flags_matter = !is_search_right || !answer.boards.iter().all(|it| self.is_solution(it));
        let flags = if flags_matter { undo::of_flags(followed) } else { None };
        let undone = undo::of_queens(followed).into_iter().chain(flags).min_by_key(|it| it.moment);
        let limit = match &fault {
            Some(fault) if !is_search_right => fault.moment(),
            _ => END_OF_RUN,
        };
        if let Some(undone) = undone.filter(|undone| undone.moment <= limit) {
            return Some(undone);
        }
        if (is_search_right || fault.is_none())
            && let Some(dropped) = self.dropped_result(followed.record)
        {
            return Some(dropped);
        }
        Some(self.explain(&fault?, followed, teacher))
    }

    fn without_board(&self, record: &Record, answer: &Answer) -> Option<Finding> {
        if !self.is_too_low(answer) {
            return None;
        }
        let never_deeper = || slips::never_deeper(record, self.source);
        self.dropped_result(record)
            .or_else(never_deeper)
            .or_else(|| slips::same_row(record, self.size))
    }

    fn fault(&self, followed: &Followed, answer: Option<&Answer>) -> Option<Fault> {
        let is_whole = followed.record.is_whole;
        Case::new(&followed.search, &followed.trials, is_whole, self.expect, answer).first_fault()
    }

    fn explain(&self, fault: &Fault, followed: &Followed, teacher: Option<&Followed>) -> Finding {
        let base = followed.habits.reading.base();
        let words = Words { search: &followed.search, expect: self.expect, base };
        let mut finding = words.finding(fault);
        lines::add(&mut finding, fault, followed, teacher, self.expect);
        finding
    }

    fn dropped_result(&self, record: &Record) -> Option<Finding> {
        if !matches!(self.outcome, Outcome::Wrong(answer) if self.is_too_low(answer)) {
            return None;
        }
        record.recursive_functions().into_iter().find_map(|function| match self.expect {
            Expect::One => slips::dropped_success(record, function),
            Expect::All | Expect::Count => slips::dropped_result(record, function, self.due()),
        })
    }

    fn due(&self) -> usize {
        let puzzle = Puzzle::new(self.size).expect("the board is small");
        list::solutions(&puzzle).expect("the board is small").count()
    }

    fn is_solution(&self, queens: &[Square]) -> bool {
        queens.len() == self.size as usize && first_attack(queens).is_none()
    }

    /// Whether it has fewer solutions than it should.
    fn is_too_low(&self, answer: &Answer) -> bool {
        let solutions = answer.boards.iter().filter(|board| self.is_solution(board)).count();
        match self.expect {
            Expect::Count => answer.count.unwrap_or(0) < self.due() as u128,
            Expect::All => solutions < self.due(),
            Expect::One => solutions == 0 && self.due() > 0,
        }
    }
}

/// Which variable was followed, and what it was taken for.
fn how_read(habits: &Habits) -> Phrase {
    let variable = habits.reading.name();
    let base = habits.reading.base();
    let list = if habits.is_transposed {
        phrase!("debug-list-of-rows", base = base)
    } else {
        phrase!("debug-list-of-columns", base = base)
    };
    match &habits.reading {
        Reading::Whole(_, Layout::Columns { .. }) => {
            phrase!("debug-followed-list", variable = variable, list = list)
        }
        Reading::Whole(_, Layout::Pairs { .. }) => {
            phrase!("debug-followed-pairs", variable = variable)
        }
        Reading::Whole(_, Layout::Grid { .. }) => {
            phrase!("debug-followed-grid", variable = variable)
        }
        Reading::Stale(stale) => {
            phrase!("debug-followed-stale", variable = variable, list = list, index = &stale.row)
        }
        Reading::Calls(calls) => {
            phrase!(
                "debug-followed-calls",
                variable = variable,
                list = list,
                function = &calls.function
            )
        }
    }
}
