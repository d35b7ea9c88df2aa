//! Whether a list lacks solutions, as far as that can be computed in the time allowed.

use std::num::NonZeroUsize;
use std::thread;
use std::time::Duration;

use queens::check::Seen;
use queens::count::Counter;
use queens::list::Lister;
use queens::solve::closed_form;
use queens::{Cancel, Puzzle, Solution, Symmetry};

/// With more rows to fill, an open board takes far longer to count than anyone waits for a check.
const MOST_ROWS_COUNTED: u32 = 20;

pub enum Coverage {
    Complete,
    /// At least one of the two is known.
    Lacking {
        total: Option<u128>,
        example: Option<Solution>,
    },
    Unknown,
}

pub struct Effort {
    cancel: Cancel,
    threads: NonZeroUsize,
    unique: bool,
}

impl Effort {
    /// The time runs from now.
    pub fn new(limit: Duration, threads: NonZeroUsize, unique: bool) -> Self {
        let cancel = Cancel::new();
        let alarm = cancel.clone();
        thread::spawn(move || {
            thread::sleep(limit);
            alarm.cancel();
        });
        Self { cancel, threads, unique }
    }

    fn total(&self, puzzle: &Puzzle) -> Option<u128> {
        let counter = Counter::new().threads(self.threads).cancel(self.cancel.clone());
        if self.unique { counter.count_unique(puzzle) } else { counter.count(puzzle) }.ok()
    }

    /// The first solution that was not seen: `Some(None)` if there is none, and `None` if unknown.
    fn first_unseen(&self, puzzle: &Puzzle, seen: &mut Seen) -> Option<Option<Solution>> {
        let lister = Lister::new().unique(self.unique).threads(self.threads);
        let mut solutions = lister.cancel(self.cancel.clone()).list(puzzle).ok()?;
        let unseen = solutions.find(|solution| !seen.contains(solution.columns().iter().copied()));
        (unseen.is_some() || !self.cancel.is_cancelled()).then_some(unseen)
    }

    /// A solution that was not seen, from the formula, for empty boards too large to list quickly.
    fn constructed(&self, size: u32, seen: &mut Seen) -> Option<Solution> {
        let solution = Solution::from_columns(closed_form(size)?.collect())?;
        let mut images = Symmetry::ALL.into_iter().map(|symmetry| solution.image(symmetry));
        let mut is_unseen = |image: &Solution| !seen.contains(image.columns().iter().copied());
        if self.unique { images.min().filter(is_unseen) } else { images.find(&mut is_unseen) }
    }
}

impl Coverage {
    pub fn of(puzzle: &Puzzle, seen: &mut Seen, effort: &Effort) -> Self {
        let free_rows = puzzle.size().saturating_sub(puzzle.placed().len() as u32);
        let total = (free_rows <= MOST_ROWS_COUNTED).then(|| effort.total(puzzle)).flatten();
        if total == Some(seen.len() as u128) {
            return Self::Complete;
        }
        // With no board read, nothing shows that a board of this size fits in memory.
        let can_construct = total.is_none() && puzzle.is_empty_board() && !seen.is_empty();
        let constructed = can_construct.then(|| effort.constructed(puzzle.size(), seen)).flatten();
        match constructed.map(Some).or_else(|| effort.first_unseen(puzzle, seen)) {
            Some(None) => Self::Complete,
            None if total.is_none() => Self::Unknown,
            example => Self::Lacking { total, example: example.flatten() },
        }
    }
}
