//! A board that is at once shown again in another form is one board. So each is held back until
//! the next has come.

use std::collections::VecDeque;

use crate::Symmetry;
use crate::notation::read::{Entry, Form};

#[derive(Default)]
pub struct Doubles {
    /// The latest board.
    held: Option<Entry>,
    /// The board before the held one was shown in one form only.
    follows_single: bool,
    ready: VecDeque<Entry>,
}

impl Doubles {
    /// Says whether it is a new board.
    pub fn add(&mut self, entry: Entry) -> bool {
        if let Some(held) = &mut self.held
            && held.forms & entry.forms == 0
            && is_same_board(held, &entry, !self.follows_single)
        {
            held.forms |= entry.forms;
            // Only the grid is sure to be the right way round.
            if entry.layout.form == Form::Grid {
                held.board = entry.board;
            }
            return false;
        }
        self.follows_single = self.held.as_ref().is_some_and(|held| held.forms.count_ones() == 1);
        self.release();
        self.held = Some(entry);
        true
    }

    /// Lets the latest board be taken, as it will not be shown again.
    pub fn release(&mut self) {
        if let Some(held) = self.held.take() {
            self.ready.push_back(held);
        }
    }

    pub fn take(&mut self) -> Option<Entry> {
        self.ready.pop_front()
    }
}

/// With `may_be_turned`, a list beside its grid may give the row of each column, and either may
/// start at the bottom.
fn is_same_board(first: &Entry, second: &Entry, may_be_turned: bool) -> bool {
    let queens = second.board.queens();
    let size = second.board.size();
    let is_turned = || {
        let maps_onto_first = |symmetry: Symmetry| {
            queens.iter().all(|&it| first.board.has_queen(symmetry.apply(it, size)))
        };
        first.board.size() == size && Symmetry::ALL.into_iter().any(maps_onto_first)
    };
    let is_alike = first.rules == second.rules && first.board.queens().len() == queens.len();
    let is_on_board = first.off_board.is_none() && second.off_board.is_none();
    is_alike && is_on_board && (first.board == second.board || may_be_turned && is_turned())
}
