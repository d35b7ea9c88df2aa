//! The report on one file, with its boards drawn.

use queens::Attack;
use queens::check::{Example, Fault, Finding, Grade, Problem, Report};

use crate::output::{Drawing, Target, VerdictFormat};

/// More would push the first faults off the screen.
const MOST_DRAWINGS: usize = 3;
const TRY_TEST: &str =
    "`queens test PROGRAM` runs the program at every size, which often shows the cause.";

pub struct Text<'a> {
    pub report: &'a Report,
    /// Whether that is a terminal decides how boards are drawn.
    pub target: &'a Target<VerdictFormat>,
}

impl Text<'_> {
    /// An unreadable file's verdict is left to its error.
    pub fn lines(&self, most_shown: usize, is_of_counts: bool) -> Vec<String> {
        let report = self.report;
        let mut lines = report.advice();
        let mut most_drawn = MOST_DRAWINGS;
        if let Some(diagnosis) = &report.diagnosis {
            lines.push(self.example(&diagnosis.example));
            most_drawn = 0;
        }
        if report.is_one_board() {
            let drawn = report.findings.iter().take(most_drawn);
            lines.extend(drawn.filter_map(|finding| self.drawing(finding)));
        } else {
            lines.extend(self.faulty_boards(most_shown, most_drawn));
        }
        lines.extend(report.summary());
        let is_unexplained = report.grade == Grade::Wrong && report.diagnosis.is_none();
        if is_unexplained && !report.is_one_board() && !is_of_counts {
            lines.push(TRY_TEST.into());
        }
        if report.grade != Grade::Unreadable {
            lines.push(report.verdict());
        }
        lines
    }

    fn faulty_boards(&self, most_shown: usize, most_drawn: usize) -> Vec<String> {
        let report = self.report;
        let mut lines = Vec::new();
        let shown = &report.findings[..most_shown.min(report.findings.len())];
        for (index, finding) in shown.iter().enumerate() {
            lines.push(report.describe(finding));
            if index < most_drawn {
                lines.extend(self.drawing(finding));
            }
        }
        let all = report.faulty();
        let more = all - shown.len() as u64;
        if more > 0 {
            lines.push(format!("… and {more} more; --show {all} describes all."));
        }
        lines
    }

    fn example(&self, example: &Example) -> String {
        let mut drawing = Drawing::new(&example.board).highlight(example.squares.iter().copied());
        if let [first, second] = example.squares[..]
            && let Some(attack) = Attack::between(first, second)
        {
            drawing = drawing.attack(attack);
        }
        self.set_off(&drawing)
    }

    /// Only on a terminal that has room.
    fn drawing(&self, finding: &Finding) -> Option<String> {
        if Drawing::width(finding.size) > self.target.screen()?.width {
            return None;
        }
        let drawing = Drawing::new(finding.board.as_ref()?)
            .puzzle(&self.report.lists[finding.list].puzzle)
            .base(finding.base.unwrap_or(0));
        let drawing = match finding.problem {
            Problem::Fault(Fault::Attack(attack)) => drawing.attack(attack),
            Problem::Fault(Fault::Forbidden(at) | Fault::Dropped(at)) => drawing.highlight([at]),
            Problem::Fault(Fault::Unfinished { .. }) => drawing,
            _ => return None,
        };
        Some(self.set_off(&drawing))
    }

    fn set_off(&self, drawing: &Drawing<'_>) -> String {
        format!("\n{}\n", drawing.lines(self.target.has_colour()).join("\n"))
    }
}
