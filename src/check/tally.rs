//! Judges boards one by one, and remembers the solutions among them.

use std::collections::HashMap;

use super::{Fault, Seen, fault};
use crate::notation::read::Entry;
use crate::{Puzzle, Symmetry};

/// A solution's tag is its board's number, above a bit for each form that it was shown in.
const FORM_BITS: u32 = u8::BITS;

/// The solutions met of one puzzle.
pub(super) struct Solutions {
    pub puzzle: Puzzle,
    /// Those under which two solutions count as one.
    symmetries: Vec<Symmetry>,
    pub seen: Seen,
}

/// Whether a solution has been met before.
pub(super) enum Met {
    New,
    /// As the board with this number.
    Repeat(u64),
    /// Only in other forms, as when all are listed and then all are drawn.
    InAnotherForm,
}

#[derive(Default)]
pub(super) struct Tally {
    unique: bool,
    pub lists: Vec<Solutions>,
    indices: HashMap<Puzzle, usize>,
    /// The list of the boards to come.
    pub current: usize,
}

impl Tally {
    pub fn new(unique: bool) -> Self {
        Self { unique, ..Self::default() }
    }

    /// Sets the puzzle of the boards to come. It must be set before the first.
    pub fn expect(&mut self, puzzle: Puzzle) {
        self.current = *self.indices.entry(puzzle).or_insert_with_key(|puzzle| {
            let symmetries = if self.unique { puzzle.symmetries() } else { Vec::new() };
            let seen = Seen::new(puzzle.size());
            self.lists.push(Solutions { puzzle: puzzle.clone(), symmetries, seen });
            self.lists.len() - 1
        });
    }

    pub fn has_size(&self, size: u32) -> bool {
        self.lists.iter().any(|list| list.puzzle.size() == size)
    }

    /// Why the board does not solve its puzzle.
    pub fn fault(&self, entry: &Entry) -> Option<Fault> {
        let puzzle = &self.lists[self.current].puzzle;
        match (fault(entry.board(), puzzle), entry.off_board()) {
            (Some(Fault::Size), _) => Some(Fault::Size),
            (_, Some(number)) => Some(Fault::OffBoard(number)),
            (fault, None) => fault,
        }
    }

    /// Adds a board that has no fault, under its number.
    pub fn remember(&mut self, entry: &Entry, number: u64) -> Met {
        let Solutions { symmetries, seen, .. } = &mut self.lists[self.current];
        let board = entry.board();
        let forms = u64::from(entry.forms);
        let tag = number << FORM_BITS | forms;
        let mut least_image = None;
        if symmetries.len() > 1
            && let Some(solution) = board.to_solution()
        {
            least_image = symmetries.iter().map(|&symmetry| solution.image(symmetry)).min();
        }
        let earlier = match least_image {
            Some(image) => seen.insert(image.columns().iter().copied(), tag),
            None => seen.insert(board.queens().iter().map(|queen| queen.column), tag),
        };
        let Some(earlier) = earlier else { return Met::New };
        if *earlier & forms != 0 {
            return Met::Repeat(*earlier >> FORM_BITS);
        }
        *earlier |= forms;
        Met::InAnotherForm
    }
}
