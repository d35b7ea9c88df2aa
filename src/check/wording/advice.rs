//! The mistake in a program, in a beginner's words.

use super::Wording;
use crate::check::{Cause, Diagnosis, Grade, Pattern};
use crate::notation::read::Form;
use crate::phrases::{Count, Phrase, phrase};
use crate::trace::By;

impl Cause {
    /// What the program does, such as `never tests the diagonals`.
    pub(crate) fn deed(self, by: By) -> Phrase {
        self.worded("deed", by)
    }

    /// A sentence on where to look.
    pub(crate) fn advice(self, by: By) -> Phrase {
        self.worded("advice", by)
    }

    fn worded(self, kind: &str, by: By) -> Phrase {
        let (line, place) = match by {
            By::Rows => ("word-row", "word-column"),
            By::Columns => ("word-column", "word-row"),
        };
        phrase!(format!("{kind}-{}", self.name()), line = phrase!(line), place = phrase!(place))
    }
}

impl Wording<'_> {
    /// Sentences on the program that printed a wrong text. With a
    /// [`diagnosis`](crate::check::Report::diagnosis) they are three: the mistake, where to look,
    /// and what its example shows.
    pub fn advice(self) -> Vec<Phrase> {
        let report = self.0;
        if let Some(diagnosis) = &report.diagnosis {
            let deed = diagnosis.cause.deed(diagnosis.by);
            return vec![
                phrase!("diagnosis", deed = deed, evidence = self.evidence(diagnosis)),
                diagnosis.cause.advice(diagnosis.by),
                self.example(diagnosis),
            ];
        }
        if report.grade != Grade::Wrong {
            return Vec::new();
        }
        let mut sentences = Vec::new();
        let deeds = report.suspects.iter().map(|cause| cause.deed(By::Rows));
        let deeds =
            deeds.reduce(|first, second| phrase!("suspects-or", first = first, second = second));
        if let Some(deeds) = deeds {
            sentences.push(phrase!("suspects", deeds = deeds));
        } else if report.faulty() > 0 && report.boards > 1 {
            sentences.push(phrase!("no-cause"));
        } else if report.faulty() == 0 && report.boards > 0 && report.asked.all && self.lacks_some()
        {
            if report.shows_only_some() {
                return vec![phrase!("only-some-shown")];
            }
            sentences.push(phrase!("only-missing", boards = Count(report.boards)));
            sentences.push(phrase!("only-missing-bugs"));
        }
        sentences.extend(report.pattern.and_then(|pattern| self.likeness(pattern)));
        sentences
    }

    fn evidence(self, diagnosis: &Diagnosis) -> Phrase {
        let key = match diagnosis.cause {
            Cause::SameBoard => "evidence-alike",
            _ if diagnosis.is_whole => "evidence-whole",
            _ => "evidence-start",
        };
        phrase!(key, boards = Count(self.0.boards))
    }

    fn example(self, diagnosis: &Diagnosis) -> Phrase {
        let example = &diagnosis.example;
        let size = example.board.size();
        let layout = self.0.reading.layouts.first();
        let form = layout.map_or(Form::Grid, |layout| layout.form);
        let base = layout.and_then(|layout| layout.base);
        let name = |square| self.square(square, size, form, base);
        let story = match (&example.squares[..], example.is_missed) {
            (&[first, second], true) => {
                phrase!("example-false-attack", first = name(first), second = name(second))
            }
            (&[square], true) => phrase!("example-untried", square = name(square)),
            (_, true) => phrase!("example-missed"),
            (&[first, second], false) => {
                phrase!("example-attack", first = name(first), second = name(second))
            }
            (_, false) => phrase!("example-unfinished"),
        };
        phrase!("example", size = size, story = story)
    }

    fn likeness(self, pattern: Pattern) -> Option<Phrase> {
        let likeness = match pattern {
            Pattern::Rows => phrase!("likeness-rows"),
            Pattern::Columns => phrase!("likeness-columns"),
            Pattern::RisingDiagonals => phrase!("likeness-rising"),
            Pattern::FallingDiagonals => phrase!("likeness-falling"),
            Pattern::Diagonals => phrase!("likeness-diagonals"),
            Pattern::Queen(queen) => {
                let first = self.0.findings.first()?;
                phrase!(
                    "likeness-queen",
                    queen = self.square(queen, first.size, first.form, first.base)
                )
            }
            Pattern::Unfinished => phrase!("likeness-unfinished"),
        };
        Some(phrase!("likeness", likeness = likeness))
    }
}
