//! A report in words. The mistake in the program comes first, and the verdict last.

mod advice;
mod verdict;

use std::fmt;

use super::{Claim, Fault, Finding, Grade, List, Problem, Report};
use crate::notation::read::Form;
use crate::phrases::{Count, Phrase, phrase};
use crate::{Line, Square, Symmetry};

/// The sentences of a [`Report`], for any language.
#[derive(Clone, Copy, Debug)]
pub struct Wording<'a>(&'a Report);

impl Report {
    /// Its sentences, for any language. The methods below give them in English.
    pub fn wording(&self) -> Wording<'_> {
        Wording(self)
    }

    /// See [`Wording::advice`].
    pub fn advice(&self) -> Vec<String> {
        self.wording().advice().iter().map(Phrase::to_string).collect()
    }

    /// See [`Wording::describe`].
    pub fn describe(&self, finding: &Finding) -> String {
        self.wording().describe(finding).to_string()
    }

    /// See [`Wording::summary`].
    pub fn summary(&self) -> Vec<String> {
        self.wording().summary().iter().map(Phrase::to_string).collect()
    }

    /// See [`Wording::verdict`].
    pub fn verdict(&self) -> String {
        self.wording().verdict().to_string()
    }

    /// See [`Wording::reason`].
    pub fn reason(&self) -> String {
        self.wording().reason().to_string()
    }

    /// Whether the verdict on the text is simply that on its only board.
    pub fn is_one_board(&self) -> bool {
        self.boards == 1
            && !self.asked.all
            && !self.lacks_answer
            && self.error.is_none()
            && self.claims.iter().all(|claim| claim.is_right != Some(false))
    }
}

impl Wording<'_> {
    /// A sentence on one of the [`findings`](Report::findings).
    pub fn describe(self, finding: &Finding) -> Phrase {
        let problem = self.problem(finding);
        phrase!("finding", number = finding.number, line = finding.line, problem = problem)
    }

    /// Sentences on the text as a whole: how many boards of each kind it has, whether solutions
    /// are missing, and which of its totals are wrong.
    pub fn summary(self) -> Vec<Phrase> {
        let report = self.0;
        if report.grade == Grade::Unreadable || report.is_one_board() {
            return Vec::new();
        }
        let mut sentences = Vec::from_iter(self.tally());
        for list in self.covered_lists() {
            sentences.push(self.coverage(list));
            sentences.extend(self.missing_example(list));
        }
        sentences.extend(self.doubted_claims());
        sentences
    }

    /// How many boards of each kind there are, if any.
    pub(crate) fn tally(self) -> Option<Phrase> {
        let report = self.0;
        if report.boards == 0 {
            return None;
        }
        let faults = [
            ("tally-wrong", report.wrong),
            ("tally-unfinished", report.unfinished),
            ("tally-repeated", report.repeated),
        ];
        let mut kinds = phrase!("tally-solutions", count = Count(report.solutions));
        for (key, count) in faults.into_iter().filter(|&(_, count)| count > 0) {
            kinds = phrase!("comma", first = kinds, second = phrase!(key, count = Count(count)));
        }
        Some(phrase!("tally", boards = Count(report.boards), kinds = kinds))
    }

    /// The lists that were searched for missing solutions.
    pub(crate) fn covered_lists(&self) -> &[List] {
        let report = self.0;
        let is_covered = report.boards > 1 || report.asked.all;
        if is_covered && report.grade != Grade::Unreadable { &report.lists } else { &[] }
    }

    pub(crate) fn doubted_claims(self) -> Vec<Phrase> {
        let doubted = self.0.claims.iter().filter(|claim| claim.is_right != Some(true));
        doubted.map(|claim| self.claim(claim)).collect()
    }

    /// The chess name, and beside it the square as the program's own output numbers it.
    fn square(self, square: Square, size: u32, form: Form, base: Option<u32>) -> Phrase {
        let base = base.or(self.0.asked.base);
        let row = square.row + base.unwrap_or(0);
        let column = square.column + base.unwrap_or(0);
        let name = square.chess_name(size);
        let key = match (form, &name, base) {
            (Form::Grid, Some(_), _) => "square-name-and-index",
            (Form::Grid, None, _) => "square-index",
            (_, Some(_), None) => "square-name",
            (_, Some(_), Some(_)) => "square-name-and-numbers",
            (_, None, None) => "square-numbers-from-0",
            (_, None, Some(_)) => "square-numbers",
        };
        phrase!(key, name = name.unwrap_or_default(), row = row, column = column)
    }

    fn problem(self, finding: &Finding) -> Phrase {
        let size = finding.size;
        let puzzle = &self.0.lists[finding.list].puzzle;
        let name = |square| self.square(square, size, finding.form, finding.base);
        let fault = match finding.problem {
            Problem::Repeat(first) => return phrase!("problem-repeat", first = first),
            Problem::Fault(fault) => fault,
        };
        match fault {
            Fault::Size => phrase!("problem-size", size = size, wanted = puzzle.size()),
            Fault::OffBoard(number) => match finding.base {
                Some(base) => phrase!(
                    "problem-off-board",
                    number = number,
                    size = size,
                    first = base,
                    last = (size + base).max(1) - 1
                ),
                None => phrase!("problem-square-off-board", size = size),
            },
            Fault::Attack(attack) => {
                let line = match attack.line {
                    Line::Row => "row",
                    Line::Column => "column",
                    Line::Diagonal => "diagonal",
                };
                let first = name(attack.first);
                phrase!("problem-attack", first = first, second = name(attack.second), line = line)
            }
            Fault::Forbidden(queen) if puzzle.blocked().binary_search(&queen).is_ok() => {
                phrase!("problem-blocked", queen = name(queen))
            }
            Fault::Forbidden(queen) => phrase!("problem-excluded", queen = name(queen)),
            Fault::Dropped(queen) => phrase!("problem-dropped", queen = name(queen)),
            Fault::Unfinished { missing } => {
                phrase!("problem-unfinished", queens = size - missing, size = size)
            }
        }
    }

    fn subject(self, size: u32) -> Phrase {
        let has_rules = |list: &List| list.puzzle.size() == size && !list.puzzle.is_empty_board();
        let key =
            if self.0.lists.iter().any(has_rules) { "subject-puzzle" } else { "subject-size" };
        phrase!(key, size = size)
    }

    /// Such as `92 solutions`.
    fn solutions(self, count: u128) -> Phrase {
        let key = if self.0.asked.unique { "solutions-up-to-symmetry" } else { "solutions" };
        phrase!(key, count = Count(count))
    }

    /// Whether the list has all the solutions.
    pub(crate) fn coverage(self, list: &List) -> Phrase {
        let subject = self.subject(list.puzzle.size());
        match (list.is_complete, list.total) {
            (Some(true), _) => {
                let is_wrong = self.0.grade == Grade::Wrong;
                let key = if is_wrong { "coverage-none-missing" } else { "coverage-complete" };
                phrase!(key, subject = subject, solutions = self.solutions(list.found.into()))
            }
            (Some(false), Some(total)) => phrase!(
                "coverage-incomplete",
                subject = subject,
                solutions = self.solutions(total),
                missing = Count(total - u128::from(list.found))
            ),
            (Some(false), None) => phrase!("coverage-uncounted", subject = subject),
            (None, _) => phrase!("coverage-undecided", subject = subject),
        }
    }

    fn missing_example(self, list: &List) -> Option<Phrase> {
        let report = self.0;
        let example = list.missing.first()?;
        let base = report.reading.layouts.first().and_then(|layout| layout.base);
        let base = base.or(report.asked.base).unwrap_or(0);
        let (key, example) = match report.asked.transpose {
            true => ("missing-rows", &example.image(Symmetry::Transpose)),
            false => ("missing-columns", example),
        };
        let numbers: Vec<_> = example.columns().iter().map(|it| (it + base).to_string()).collect();
        Some(phrase!(key, numbers = numbers.join(" ")))
    }

    fn claim(self, claim: &Claim) -> Phrase {
        let truth = match (claim.actual, claim.is_right) {
            (Some(actual), _) if self.0.asked.unique => {
                phrase!("truth-up-to-symmetry", count = actual)
            }
            (Some(actual), _) => phrase!("truth-count", count = actual),
            (None, Some(_)) if claim.claimed == 0 => phrase!("truth-some"),
            (None, Some(_)) => phrase!("truth-none"),
            (None, None) => phrase!("truth-undecided"),
        };
        // Without commas, so that the number can be searched for in the output.
        let said = phrase!("claimed", count = Count(claim.claimed), digits = claim.claimed);
        let subject = self.subject(claim.size);
        phrase!("claim", line = claim.line, subject = subject, said = said, truth = truth)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.advice();
        if !self.is_one_board() {
            lines.extend(self.findings.iter().map(|finding| self.describe(finding)));
        }
        lines.extend(self.summary());
        lines.push(self.verdict());
        f.write_str(&lines.join("\n"))
    }
}
