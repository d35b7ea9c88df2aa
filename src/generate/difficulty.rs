//! How hard a puzzle is for a person: the least kind of reasoning that finishes it.

use serde::Serialize;
use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::ground::members;
use crate::{Puzzle, Square};

/// The reasoning that an exercise needs. Each level may also use those before it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumMessage,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(into = "&'static str")]
pub enum Difficulty {
    /// Fill a row or column that has only one open square.
    Easy,
    /// Cross off a square whose queen would leave some row or column no open square.
    Medium,
    /// Try a square, and follow the forced moves until they fail.
    Hard,
    /// Try a square while trying another.
    Expert,
}

impl Difficulty {
    /// For a puzzle with one solution, and N up to [`MAX_SIZE`](super::MAX_SIZE).
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let mut board = Candidates::of(puzzle);
        // Each level goes on from where the one before it got stuck.
        for level in [Self::Easy, Self::Medium, Self::Hard] {
            if board.finish(level) {
                return level;
            }
        }
        Self::Expert
    }

    /// Whether this level finishes a puzzle that has a solution, which shows that it has no other.
    /// The level must not be [`Expert`](Self::Expert), which has no rules to follow.
    pub(super) fn finishes(self, puzzle: &Puzzle) -> bool {
        Candidates::of(puzzle).finish(self)
    }

    /// What the solver has to do, in a few words of English.
    pub fn reasoning(self) -> &'static str {
        match self {
            Self::Easy => "some row or column always has only one open square",
            Self::Medium => "cross off squares whose queen would leave a row or column no square",
            Self::Hard => "try a square, and follow the forced moves until they fail",
            Self::Expert => "try a square while trying another",
        }
    }
}

/// For each row, the columns that may still hold its queen. A queen's own square stays open.
#[derive(Clone, PartialEq)]
struct Candidates(Vec<u64>);

impl Candidates {
    fn of(puzzle: &Puzzle) -> Self {
        let mut board = Self(vec![0; puzzle.size() as usize]);
        for square in Square::all(puzzle.size()).filter(|&square| !puzzle.forbids(square)) {
            board.0[square.row as usize] |= 1 << square.column;
        }
        for queen in puzzle.placed() {
            board.place(queen.row as usize, 1 << queen.column);
        }
        board
    }

    /// Reasons at this level for as long as that helps. Returns whether that solved the board.
    fn finish(&mut self, level: Difficulty) -> bool {
        self.force();
        while level > Difficulty::Easy && self.cross_off(level) {
            self.force();
        }
        self.0.iter().all(|row| row.count_ones() == 1)
    }

    /// Returns whether any square was crossed off.
    fn cross_off(&mut self, level: Difficulty) -> bool {
        let before = self.clone();
        for (row, &open) in before.0.iter().enumerate() {
            for bit in members(open).map(|column| 1 << column) {
                let mut trial = self.clone();
                trial.place(row, bit);
                if level == Difficulty::Hard {
                    trial.force();
                }
                if trial.has_closed_line() {
                    self.0[row] &= !bit;
                }
            }
        }
        *self != before
    }

    /// Fills every row and column that has only one open square.
    fn force(&mut self) {
        loop {
            let before = self.clone();
            let lonely = self.columns_with_one_square();
            for row in 0..self.0.len() {
                let open = self.0[row];
                let forced = if open.count_ones() == 1 { open } else { open & lonely };
                if forced != 0 {
                    self.place(row, 1 << forced.trailing_zeros());
                }
            }
            if *self == before || self.has_closed_line() {
                return;
            }
        }
    }

    fn columns_with_one_square(&self) -> u64 {
        let mut once = 0;
        let mut twice = 0;
        for row in &self.0 {
            twice |= once & row;
            once |= row;
        }
        once & !twice
    }

    fn place(&mut self, row: usize, bit: u64) {
        for (other, open) in self.0.iter_mut().enumerate() {
            let apart = other.abs_diff(row);
            *open &= if apart == 0 { bit } else { !(bit | bit << apart | bit >> apart) };
        }
    }

    fn has_closed_line(&self) -> bool {
        let columns = self.0.iter().fold(0, |all, row| all | row);
        self.0.contains(&0) || (columns.count_ones() as usize) < self.0.len()
    }
}
