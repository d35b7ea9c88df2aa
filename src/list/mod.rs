//! Every solution, in lexicographic order of the columns.
//!
//! ```
//! use queens::{Puzzle, list};
//!
//! let mut solutions = list::solutions(&Puzzle::new(8)?)?;
//! assert_eq!(solutions.next().unwrap().columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
//! assert_eq!(solutions.count(), 91);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `route` picks the search: `by_rows` for open boards, or else the complete search. Either gives its
// solutions in a `batch` at a time. To skip solutions, `leap` counts them and does not visit them.
mod batch;
mod by_rows;
mod error;
mod leap;
mod route;
mod rows;
mod sweep;
mod tops;

use std::fmt;
use std::iter::FusedIterator;
use std::num::NonZeroUsize;

use batch::{Batch, Batches};
pub use error::{ListError, MAX_EMPTY_SIZE};
use route::{Rest, Route};

use crate::search::Limits;
use crate::{Cancel, Puzzle, Solution};

/// The solutions of the puzzle, found on the calling thread as they are asked for.
/// [`Lister`] has the options.
///
/// # Errors
/// If the puzzle is too large to search.
pub fn solutions(puzzle: &Puzzle) -> Result<Solutions, ListError> {
    Lister::new().list(puzzle)
}

/// How to list.
///
/// ```
/// use queens::Puzzle;
/// use queens::list::Lister;
///
/// assert_eq!(Lister::new().unique(true).list(&Puzzle::new(8)?)?.count(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Lister {
    unique: bool,
    skip: u64,
    threads: NonZeroUsize,
    cancel: Cancel,
}

impl Default for Lister {
    fn default() -> Self {
        Self::new()
    }
}

impl Lister {
    /// Every solution, on one thread.
    pub fn new() -> Self {
        Self { unique: false, skip: 0, threads: NonZeroUsize::MIN, cancel: Cancel::new() }
    }

    /// Whether to list only the first solution of each class under the
    /// [symmetries that the puzzle keeps](Puzzle::symmetries).
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Leaves out this many solutions. Most of them are counted and not visited, so a far start
    /// takes about as long as a count. With [`unique`](Self::unique), and a puzzle that keeps a
    /// symmetry, only those with an earlier top queen are counted.
    ///
    /// ```
    /// use queens::{Puzzle, list::Lister};
    ///
    /// let mut last = Lister::new().skip(365_595).list(&Puzzle::new(14)?)?;
    /// assert_eq!(last.next().unwrap().columns()[..4], [13, 11, 9, 7]);
    /// assert_eq!(last.next(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn skip(self, skip: u64) -> Self {
        Self { skip, ..self }
    }

    /// How many threads may search. The order of the solutions does not depend on it.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Once this flag is raised, the list ends early, even in the middle of a long search.
    /// [`Solutions::is_finished`] tells the two ends apart.
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Starts the list. A puzzle that contradicts itself has no solution.
    ///
    /// # Errors
    /// If the puzzle is too large to search.
    pub fn list(&self, puzzle: &Puzzle) -> Result<Solutions, ListError> {
        let route = self.route(puzzle)?;
        let skip = self.skip;
        // A leap may take long, so it too waits until a solution is asked for.
        let start = move || {
            let Rest { passed, batches } = route.leap(skip);
            std::iter::once(Batch::passing(passed)).chain(batches)
        };
        Ok(self.solutions(Box::new(std::iter::once_with(start).flatten()), skip))
    }

    /// Like [`list`](Self::list), but it leaps at once and visits no solution to skip it. So the
    /// list may start too early. Also returns how many solutions come before its first.
    #[cfg(any(feature = "page", test))]
    pub(crate) fn list_near(&self, puzzle: &Puzzle) -> Result<(u64, Solutions), ListError> {
        let Rest { passed, batches } = self.route(puzzle)?.leap(self.skip);
        Ok((passed, self.solutions(batches, 0)))
    }

    fn route(&self, puzzle: &Puzzle) -> Result<Route, ListError> {
        let limits = Limits { threads: self.threads, cancel: self.cancel.clone(), deadline: None };
        Route::new(puzzle, self.unique, limits)
    }

    fn solutions(&self, batches: Batches, skip: u64) -> Solutions {
        Solutions {
            batches,
            batch: Batch::default(),
            taken: 0,
            skip,
            skipped: 0,
            is_finished: false,
            cancel: self.cancel.clone(),
        }
    }
}

/// A lazy iterator over solutions, in lexicographic order. Dropping it stops the search.
#[must_use = "iterators are lazy"]
pub struct Solutions {
    batches: Batches,
    batch: Batch,
    taken: usize,
    skip: u64,
    skipped: u64,
    is_finished: bool,
    cancel: Cancel,
}

impl Solutions {
    /// The columns of the next solutions: at least one, and as many as are already found.
    /// This is the fast way through millions, since it allocates nothing for each. A program that
    /// prints them should flush after every batch, for the next may be long in coming.
    ///
    /// ```
    /// let mut solutions = queens::list::solutions(&queens::Puzzle::new(8)?)?;
    /// let mut in_the_corner = 0;
    /// while let Some(batch) = solutions.next_batch() {
    ///     in_the_corner += batch.filter(|columns| columns[0] == 0).count();
    /// }
    /// assert_eq!(in_the_corner, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_batch(&mut self) -> Option<impl ExactSizeIterator<Item = &[u32]>> {
        let found = self.refill()?..self.batch.len();
        self.taken = found.end;
        Some(found.map(|index| self.batch.get(index)))
    }

    /// Whether the list has ended because there is no other solution. It is false before the end,
    /// and if the list was [cancelled](Lister::cancel).
    ///
    /// ```
    /// use queens::{Cancel, Puzzle, list::Lister};
    ///
    /// let cancel = Cancel::new();
    /// let lister = Lister::new().cancel(cancel.clone());
    /// let [mut whole, mut cut] = [lister.list(&Puzzle::new(8)?)?, lister.list(&Puzzle::new(8)?)?];
    /// assert_eq!(whole.by_ref().count(), 92);
    /// cancel.cancel();
    /// assert_eq!(cut.next(), None);
    /// assert!(whole.is_finished() && !cut.is_finished());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// How many solutions have been [skipped](Lister::skip). If the list is finished and this is
    /// less than was asked for, it is the number of all solutions.
    pub fn skipped(&self) -> u64 {
        self.skipped
    }

    /// Searches until the batch has a solution not yet taken, and returns its index.
    fn refill(&mut self) -> Option<usize> {
        while !self.cancel.is_cancelled() {
            if self.taken < self.batch.len() {
                return Some(self.taken);
            }
            let Some(batch) = self.batches.next() else {
                self.is_finished = !self.cancel.is_cancelled();
                break;
            };
            self.skipped += batch.passed;
            let unwanted = (self.skip - self.skipped).min(batch.len() as u64);
            self.skipped += unwanted;
            self.taken = unwanted as usize;
            self.batch = batch;
        }
        None
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.nth(0)
    }

    fn nth(&mut self, mut skipped: usize) -> Option<Solution> {
        loop {
            let index = self.refill()?;
            let left = self.batch.len() - index;
            if skipped < left {
                self.taken += skipped + 1;
                return Some(Solution::trusted(self.batch.get(index + skipped).to_vec()));
            }
            self.taken += left;
            skipped -= left;
        }
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
