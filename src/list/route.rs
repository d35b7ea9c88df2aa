//! Which search lists a puzzle, and where it starts.

use fearless_simd::Level;

use super::batch::{Batch, Batches};
use super::by_rows;
use super::error::{ListError, MAX_EMPTY_SIZE};
use super::leap::{Leap, Leaper};
use super::rows::Rows;
use crate::search::{Halt, InOrder, Limits};
use crate::{Puzzle, Square, Symmetry};

/// A list that has not yet begun.
pub(super) struct Route {
    puzzle: Puzzle,
    /// Of the solutions that these map onto each other, only the first is listed.
    symmetries: Vec<Symmetry>,
    limits: Limits,
    search: Search,
}

enum Search {
    /// For open boards, where solutions are plentiful.
    ByRows(Rows),
    /// For large or crowded boards, where finding a solution at all is the hard part.
    Complete(Box<InOrder>),
    Cancelled,
}

/// A list from some place on.
pub(super) struct Rest {
    /// How many solutions come before.
    pub(super) passed: u64,
    pub(super) batches: Batches,
}

impl Route {
    pub(super) fn new(puzzle: &Puzzle, unique: bool, limits: Limits) -> Result<Self, ListError> {
        if puzzle.is_empty_board() && puzzle.size() > MAX_EMPTY_SIZE {
            return Err(ListError::EmptyBoardTooLarge(puzzle.size()));
        }
        let search = match Rows::of(puzzle) {
            Some(rows) => Search::ByRows(rows),
            None => match InOrder::new(puzzle, limits.clone()) {
                Ok(search) => Search::Complete(Box::new(search)),
                Err(Halt::TooLarge { free_rows }) => return Err(ListError::TooLarge { free_rows }),
                Err(Halt::Cancelled | Halt::TimedOut) => Search::Cancelled,
            },
        };
        let symmetries = if unique { puzzle.symmetries() } else { vec![Symmetry::Identity] };
        Ok(Self { puzzle: puzzle.clone(), symmetries, limits, search })
    }

    /// Passes at most `wanted` solutions by counting.
    pub(super) fn leap(self, wanted: u64) -> Rest {
        let rows = match &self.search {
            Search::ByRows(rows) => by_rows::top_rows(rows) as u32,
            _ => self.puzzle.size(),
        };
        let leaper = Leaper::new(self.limits.clone(), rows);
        let leap = match self.symmetries.len() {
            1 => leaper.leap(&self.puzzle, wanted.into()),
            _ => leaper.leap_classes(&self.puzzle, &self.symmetries, wanted.into()),
        };
        // If a count fails, the walk from the beginning is slower but just as right.
        let Leap { start, passed } = leap.unwrap_or(Leap::NONE);
        let batches = match start {
            Some(start) => self.batches(&start),
            None => Box::new(std::iter::empty()),
        };
        Rest { passed: passed as u64, batches }
    }

    fn batches(self, start: &[Square]) -> Batches {
        let symmetries = self.symmetries;
        match self.search {
            Search::ByRows(rows) => {
                by_rows::batches(rows, start, &symmetries, self.limits.threads, Level::new())
            }
            Search::Complete(search) => {
                // With no deadline, only the cancel flag halts it.
                let solutions = search.starting_at(start).map_while(Result::ok);
                Box::new(solutions.fuse().map(move |solution| {
                    let mut batch = Batch::of_one(solution.columns());
                    batch.keep_first_of_each_class(&symmetries);
                    batch
                }))
            }
            Search::Cancelled => Box::new(std::iter::empty()),
        }
    }
}
