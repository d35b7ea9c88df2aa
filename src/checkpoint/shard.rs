//! One of the parts that a count is split into.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::deal;
use crate::Puzzle;
use crate::count::method::Job;
use crate::count::{CountError, Counter};

/// One of K parts of a count, which cost about the same and can run anywhere. They count from 0.
///
/// ```
/// use queens::{Puzzle, checkpoint::Shard, count::Counter};
///
/// let board = Puzzle::new(10)?;
/// let counter = Counter::new();
/// let first: Shard = "0/2".parse()?;
/// let second = Shard::new(1, 2)?;
/// assert_eq!(first.subtotal(&board, &counter)? + second.subtotal(&board, &counter)?, 724);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shard {
    index: u32,
    count: u32,
}

/// Why there is no such [`Shard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShardError {
    /// The text is not two whole numbers with a slash between them.
    #[error("write a shard as I/K, such as 0/8 for the first of 8")]
    Malformed,
    /// The number of shards is 0, or above [`Shard::MAX_COUNT`].
    #[error("the number of shards must be from 1 to {}", Shard::MAX_COUNT)]
    Count,
    /// The index is not below the number of shards, which is given.
    #[error("shards count from 0, so the last of {0} is {last}/{0}", last = .0 - 1)]
    Index(u32),
}

impl Shard {
    /// The only shard of a count that is not split.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// The most shards that a count can have.
    pub const MAX_COUNT: u32 = 100_000;

    /// Shard `index` of `count`.
    ///
    /// # Errors
    /// Unless `index` < `count` ≤ [`MAX_COUNT`](Self::MAX_COUNT).
    pub fn new(index: u32, count: u32) -> Result<Self, ShardError> {
        match count {
            1..=Self::MAX_COUNT if index < count => Ok(Self { index, count }),
            1..=Self::MAX_COUNT => Err(ShardError::Index(count)),
            _ => Err(ShardError::Count),
        }
    }

    /// Which shard this is, from 0.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many shards there are.
    pub fn count(self) -> u32 {
        self.count
    }

    /// The shard's part of the total. [`Checkpoint`](super::Checkpoint) does the same, and saves it.
    ///
    /// # Errors
    /// If N is above 32, or as for [`Counter::count`].
    pub fn subtotal(self, puzzle: &Puzzle, counter: &Counter) -> Result<u128, CountError> {
        let job = Job::new(puzzle).ok_or(CountError::TooLarge(puzzle.size()))?;
        counter.sum(&job, &self.ranges(&job))
    }

    /// The numbers of the shard's units, in order.
    pub(super) fn ranges(self, job: &Job) -> Vec<Range<u64>> {
        let mut ranges: Vec<Range<u64>> = vec![];
        for chunk in deal::chunks(job, self.count).filter(|chunk| chunk.shard == self.index) {
            match ranges.last_mut() {
                Some(last) if last.end == chunk.numbers.start => last.end = chunk.numbers.end,
                _ => ranges.push(chunk.numbers),
            }
        }
        ranges
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let number = |digits: &str| {
            let number =
                crate::notation::read::number(digits).map_err(|_| ShardError::Malformed)?;
            Ok(u32::try_from(number).unwrap_or(u32::MAX))
        };
        let (index, count) = text.split_once('/').ok_or(ShardError::Malformed)?;
        Self::new(number(index)?, number(count)?)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
