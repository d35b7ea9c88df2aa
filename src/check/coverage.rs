//! How many solutions a puzzle has, and which of them a list lacks, as far as that can be computed
//! in the time allowed.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use super::{List, Seen};
use crate::count::Counter;
use crate::list::{Lister, MAX_EMPTY_SIZE};
use crate::solve::{Solver, closed_form};
use crate::{Cancel, Puzzle, Solution, Symmetry};

/// With more rows to fill, an open board takes far longer to count than anyone waits for a check.
pub(crate) const MOST_ROWS_COUNTED: u32 = 20;
/// Up to this size, listing on one thread is done before a count has been set up.
const LARGEST_LISTED: u32 = 10;
/// The size of a puzzle alone does not show that a larger solution fits in memory.
const LARGEST_SOLVED: u32 = 1_000_000;

/// Whether a list has all the solutions of its puzzle.
pub(super) enum Coverage {
    Complete,
    Incomplete {
        /// How many the puzzle has, if they were counted.
        total: Option<u128>,
        /// Some that the list lacks.
        examples: Vec<Solution>,
    },
    /// Nobody asked, or the time did not suffice.
    Unknown,
}

impl Coverage {
    /// For a text with `found` different solutions.
    pub fn into_list(self, puzzle: Puzzle, found: u64) -> List {
        let is_shown = puzzle.size() <= MAX_EMPTY_SIZE;
        let list = List { puzzle, found, total: None, is_complete: None, missing: Vec::new() };
        match self {
            Self::Complete => List { total: Some(found.into()), is_complete: Some(true), ..list },
            Self::Incomplete { total, examples } => {
                let missing = if is_shown { examples } else { Vec::new() };
                List { total, is_complete: Some(false), missing, ..list }
            }
            Self::Unknown => list,
        }
    }
}

pub(super) struct Effort {
    pub cancel: Cancel,
    threads: NonZeroUsize,
    totals: HashMap<(Puzzle, bool), Option<u128>>,
}

impl Effort {
    pub fn new(cancel: Cancel, threads: NonZeroUsize) -> Self {
        Self { cancel, threads, totals: HashMap::new() }
    }

    fn lister(&self, puzzle: &Puzzle, unique: bool) -> Lister {
        let threads = if puzzle.size() > LARGEST_LISTED { self.threads } else { NonZeroUsize::MIN };
        Lister::new().unique(unique).threads(threads).cancel(self.cancel.clone())
    }

    pub fn total(&mut self, puzzle: &Puzzle, unique: bool) -> Option<u128> {
        if puzzle.size().saturating_sub(puzzle.placed().len() as u32) > MOST_ROWS_COUNTED {
            return None;
        }
        let lister = self.lister(puzzle, unique);
        *self.totals.entry((puzzle.clone(), unique)).or_insert_with(|| {
            if puzzle.size() <= LARGEST_LISTED {
                return Some(lister.cancel(Cancel::new()).list(puzzle).ok()?.count() as u128);
            }
            let counter = Counter::new().threads(self.threads).cancel(self.cancel.clone());
            if unique { counter.count_unique(puzzle) } else { counter.count(puzzle) }.ok()
        })
    }

    pub fn has_solution(&self, puzzle: &Puzzle) -> Option<bool> {
        if puzzle.is_empty_board() {
            return Some(closed_form(puzzle.size()).is_some());
        }
        if puzzle.size() > LARGEST_SOLVED {
            return None;
        }
        let solver = Solver::new().threads(self.threads).cancel(self.cancel.clone());
        Some(solver.solve(puzzle).ok()?.is_some())
    }

    /// Whether these are all the solutions, with up to `most` of those that they lack.
    pub fn cover(
        &mut self,
        puzzle: &Puzzle,
        seen: &mut Seen,
        unique: bool,
        most: usize,
    ) -> Coverage {
        match self.total(puzzle, unique) {
            Some(total) if total == seen.len() as u128 => Coverage::Complete,
            Some(total) => {
                let examples = self.unseen(puzzle, seen, unique, most.max(1)).unwrap_or_default();
                Coverage::Incomplete { total: Some(total), examples }
            }
            None => self.cover_uncounted(puzzle, seen, unique),
        }
    }

    /// Where the solutions are too many to count, each may take long to find, so one must do.
    fn cover_uncounted(&self, puzzle: &Puzzle, seen: &mut Seen, unique: bool) -> Coverage {
        let incomplete = |examples| Coverage::Incomplete { total: None, examples };
        if seen.is_empty() {
            return match self.has_solution(puzzle) {
                Some(true) => incomplete(Vec::new()),
                Some(false) => Coverage::Complete,
                None => Coverage::Unknown,
            };
        }
        if puzzle.is_empty_board()
            && let Some(example) = constructed(puzzle.size(), seen, unique)
        {
            return incomplete(vec![example]);
        }
        match self.unseen(puzzle, seen, unique, 1) {
            Some(examples) if !examples.is_empty() => incomplete(examples),
            Some(_) if !self.cancel.is_cancelled() => Coverage::Complete,
            _ => Coverage::Unknown,
        }
    }

    /// The first solutions that were not seen, unless the puzzle is too large to list.
    fn unseen(
        &self,
        puzzle: &Puzzle,
        seen: &mut Seen,
        unique: bool,
        most: usize,
    ) -> Option<Vec<Solution>> {
        let solutions = self.lister(puzzle, unique).list(puzzle).ok()?;
        let is_unseen = |solution: &Solution| !seen.contains(solution.columns().iter().copied());
        Some(solutions.filter(is_unseen).take(most).collect())
    }
}

/// A solution that was not seen, from the formula, for empty boards too large to list quickly.
fn constructed(size: u32, seen: &mut Seen, unique: bool) -> Option<Solution> {
    let solution = Solution::from_columns(closed_form(size)?.collect())?;
    let mut images = Symmetry::ALL.into_iter().map(|symmetry| solution.image(symmetry));
    let mut is_unseen = |image: &Solution| !seen.contains(image.columns().iter().copied());
    if unique { images.min().filter(is_unseen) } else { images.find(&mut is_unseen) }
}
