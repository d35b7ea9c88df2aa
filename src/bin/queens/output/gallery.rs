//! Solutions for a person to look at: boards side by side, or lists of columns where those don't fit.

use std::io;

use anstyle::Style;
use queens::{Board, Puzzle, Square};

use super::pager::Pager;
use super::{Drawing, Screen, Sink};

const GAP: &str = "  ";

pub struct Gallery<'a> {
    puzzle: &'a Puzzle,
    base: u32,
    colour: bool,
    /// Without boards, each solution is a line of columns.
    has_boards: bool,
    /// How many boards fit side by side.
    per_line: usize,
    numbered: bool,
    waiting: Vec<Board>,
    shown: u64,
    /// How many solutions of the list come before the first that is shown.
    skipped: u64,
    pager: Pager,
}

impl<'a> Gallery<'a> {
    /// One board under another, unnumbered.
    pub fn plain(puzzle: &'a Puzzle, base: u32, out: Sink, colour: bool) -> Self {
        Self {
            puzzle,
            base,
            colour,
            has_boards: true,
            per_line: 1,
            numbered: false,
            waiting: Vec::new(),
            shown: 0,
            skipped: 0,
            pager: Pager::new(out),
        }
    }

    /// Numbered boards, as many side by side as the screen takes.
    pub fn fill(self, screen: Screen) -> Self {
        let per_line = (screen.width + GAP.len()) / (self.slot_width() + GAP.len());
        Self { has_boards: true, per_line: per_line.max(1), numbered: true, ..self }
    }

    pub fn number_after(&mut self, skipped: u64) {
        self.skipped = skipped;
    }

    pub fn without_boards(self) -> Self {
        Self { has_boards: false, ..self }
    }

    pub fn paged(self, screen: Option<Screen>) -> Self {
        Self { pager: self.pager.pause_at(screen), ..self }
    }

    /// Whether a person is looking through a list, and would like its total.
    pub fn is_for_browsing(&self) -> bool {
        self.numbered || !self.has_boards
    }

    pub fn is_stopped(&self) -> bool {
        self.pager.is_stopped()
    }

    pub fn write(&mut self, columns: impl Iterator<Item = u32>) -> io::Result<()> {
        if self.is_stopped() {
            return Ok(());
        }
        if !self.has_boards {
            let line: String = columns.map(|column| format!("{} ", column + self.base)).collect();
            let width = line.len().saturating_sub(1);
            return self.print(&[line], width, 1);
        }
        let queens = (0..).zip(columns).map(|(row, column)| Square::new(row, column));
        self.waiting.push(Board::new(self.puzzle.size(), queens).map_err(io::Error::other)?);
        if self.waiting.len() == self.per_line { self.draw_row() } else { Ok(()) }
    }

    /// Draws the last row of boards, and returns how many solutions were shown.
    pub fn finish(mut self) -> io::Result<u64> {
        self.draw_row()?;
        self.pager.out.finish()?;
        Ok(self.shown)
    }

    fn draw_row(&mut self) -> io::Result<()> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let boards = std::mem::take(&mut self.waiting);
        let numbers = self.skipped + self.shown + 1..;
        let slots: Vec<_> =
            numbers.zip(&boards).map(|(number, board)| self.slot(number, board)).collect();
        let mut lines = Vec::new();
        if self.numbered || self.shown > 0 {
            lines.push(String::new());
        }
        for line in 0..slots[0].len() {
            lines.push(slots.iter().flat_map(|slot| [&slot[line], GAP]).collect());
        }
        self.print(&lines, self.slot_width(), boards.len() as u64)
    }

    fn print(&mut self, lines: &[String], width: usize, solutions: u64) -> io::Result<()> {
        self.pager.print(lines, width)?;
        if !self.is_stopped() {
            self.shown += solutions;
        }
        Ok(())
    }

    fn slot_width(&self) -> usize {
        Drawing::width(self.puzzle.size())
    }

    fn slot(&self, number: u64, board: &Board) -> Vec<String> {
        let mut lines = Drawing::new(board).puzzle(self.puzzle).base(self.base).lines(self.colour);
        if self.numbered {
            let bold = if self.colour { Style::new().bold() } else { Style::new() };
            let title = format!("  No. {number}");
            let width = self.slot_width();
            lines.insert(0, format!("{bold}{title:width$}{bold:#}"));
        }
        lines
    }
}
