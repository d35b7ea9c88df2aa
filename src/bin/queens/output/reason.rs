//! Why a puzzle has no solution: in words, and on a board.

use queens::solve::{Direction, Lines, Mark, Reason};
use queens::{Board, Puzzle, Square};

use super::Drawing;
use crate::input::Names;

pub struct Explanation<'a> {
    pub reason: &'a Reason,
    pub puzzle: &'a Puzzle,
    /// The base that the user asked for.
    pub base: Option<u32>,
}

impl Explanation<'_> {
    pub fn words(&self) -> String {
        let names = Names { size: self.puzzle.size(), base: self.base };
        let words = self.reason.describe(|square| names.square(square), |lines| self.name(lines));
        let ending = match self.reason {
            Reason::Attack(_) | Reason::Misplaced(_) | Reason::Queens(_) => names.origin(),
            Reason::NoOpenSquare { .. } | Reason::TooFewLines { .. } => names.origin(),
            Reason::Prices(_) => "; the proof is in the output of `queens solve --format json`",
            _ => "",
        };
        words + ending
    }

    /// As the drawn board labels them, unless the user numbers them. Diagonals go as for `--exclude`.
    fn name(&self, lines: &Lines) -> String {
        let size = self.puzzle.size();
        let base = self.base.unwrap_or(0);
        match lines.direction {
            Direction::Rising | Direction::Falling => lines.to_string(),
            _ if size > Square::LARGEST_NAMED_BOARD || self.base.is_some() => {
                lines.describe(|n| (n + base).to_string()).to_string()
            }
            Direction::Row => {
                format!("{} from the bottom", lines.describe(|n| (size - n).to_string()))
            }
            Direction::Column => lines.describe(|n| Square::file_letter(n).into()).to_string(),
        }
    }

    pub fn drawing(&self, colour: bool) -> String {
        let board = Board::new(self.puzzle.size(), self.puzzle.placed().iter().copied());
        let board = board.expect("a puzzle's queens are on its board");
        let marks = self.reason.marks(self.puzzle);
        let drawing = Drawing::new(&board).puzzle(self.puzzle).base(self.base.unwrap_or(0));
        let drawing = match self.reason {
            Reason::Attack(attack) => drawing.attack(*attack),
            _ => drawing.marks(&marks),
        };
        let mut lines = drawing.lines(colour);
        lines.push(key(&marks));
        let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
        lines.join("\n").trim_end().to_owned()
    }
}

/// What the marks mean, of those that are on the board.
fn key(marks: &[(Square, Mark)]) -> String {
    const MEANINGS: [(Mark, &str); 3] =
        [(Mark::Queen, "! to blame"), (Mark::Closed, "x not open"), (Mark::Open, "o open")];
    let mut used = Vec::new();
    for (kind, meaning) in MEANINGS {
        if marks.iter().any(|&(_, mark)| mark == kind) {
            used.push(meaning);
        }
    }
    used.join("   ")
}
