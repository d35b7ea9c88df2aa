//! One board of a text.

use super::{Layout, Position};
use crate::{Board, Puzzle};

/// A board that was read, with whatever its text forbids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) board: Board,
    /// Of the board's size, and with no placed queen.
    pub(super) rules: Puzzle,
    pub(super) position: Position,
    pub(crate) layout: Layout,
    /// A bit for each form in which it is shown at this place, as by a list with its grid.
    pub(crate) forms: u8,
    pub(super) off_board: Option<i32>,
    /// It is a list such as `0 1 2 3`, which may only number the columns of those below it.
    pub(crate) may_be_header: bool,
}

impl Entry {
    /// The queens that stand on the board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The first row or column that the board does not have, as the text numbers it. The
    /// [`board`](Self::board) lacks that queen.
    pub fn off_board(&self) -> Option<i32> {
        self.off_board
    }

    /// The blocked squares and excluded diagonals, as a puzzle with no placed queen.
    pub fn rules(&self) -> &Puzzle {
        &self.rules
    }

    /// Where the board starts in the text.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Whether the text counts the queens' rows and columns from 0 or from 1, if it numbers them.
    pub fn base(&self) -> Option<u32> {
        self.layout.base
    }

    /// The puzzle of finishing this board.
    pub fn into_puzzle(self) -> Puzzle {
        let queens = self.board.queens().iter().copied();
        self.rules.place(queens).expect("the board and its rules have one size")
    }
}
