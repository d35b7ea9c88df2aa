//! Which queens attack each other.

use std::collections::HashSet;
use std::fmt;

use super::Square;

/// The kind of line that two queens share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Line {
    /// The same row.
    Row,
    /// The same column.
    Column,
    /// The same diagonal, in either direction.
    Diagonal,
}

/// Two queens on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Attack {
    /// One queen.
    pub first: Square,
    /// The other.
    pub second: Square,
    /// What they share.
    pub line: Line,
}

impl Attack {
    /// The attack between queens on two different squares, if there is one.
    ///
    /// ```
    /// use queens::{Attack, Line, Square};
    ///
    /// let attack = Attack::between(Square::new(0, 0), Square::new(2, 2));
    /// assert_eq!(attack.map(|attack| attack.line), Some(Line::Diagonal));
    /// assert_eq!(Attack::between(Square::new(0, 0), Square::new(1, 2)), None);
    /// ```
    pub fn between(first: Square, second: Square) -> Option<Self> {
        let line = match (first.row.abs_diff(second.row), first.column.abs_diff(second.column)) {
            (0, 0) => return None,
            (0, _) => Line::Row,
            (_, 0) => Line::Column,
            (rows, columns) if rows == columns => Line::Diagonal,
            _ => return None,
        };
        Some(Self { first, second, line })
    }
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the queens on ({}) and ({}) share a {}", self.first, self.second, self.line)
    }
}

/// Up to this size, the lines of each direction fit in one word.
const LARGEST_IN_WORDS: u32 = u64::BITS / 2;

/// Queens are few if there are more than this many rows for each.
const SPARSE: usize = 256;

/// The first queen that an earlier one attacks, with that earlier one. Takes linear time.
/// The squares must be on the board and all different.
pub(super) fn first_attack<Queens>(size: u32, queens: Queens) -> Option<Attack>
where
    Queens: ExactSizeIterator<Item = Square> + Clone,
{
    let attacked = if size <= LARGEST_IN_WORDS {
        first_attacked_in_words(size, queens.clone())
    } else if queens.len() < size as usize / SPARSE {
        first_attacked_in_set(size, queens.clone())
    } else {
        first_attacked_in_bits(size, queens.clone())
    }?;
    queens.into_iter().find_map(|earlier| Attack::between(earlier, attacked))
}

/// The row, the column and the diagonals, in one numbering of all lines that stays below 6N.
#[inline]
fn lines_through(queen: Square, size: u32) -> [u64; 4] {
    let side = u64::from(size);
    [
        u64::from(queen.row),
        side + u64::from(queen.column),
        2 * side + u64::from(queen.rising()),
        4 * side + u64::from(queen.falling(size)),
    ]
}

/// A few queens on an enormous board must not pay for a bit per line.
fn first_attacked_in_set(size: u32, mut queens: impl Iterator<Item = Square>) -> Option<Square> {
    let mut taken = HashSet::new();
    queens.find(|&queen| !lines_through(queen, size).into_iter().all(|line| taken.insert(line)))
}

/// One kind of line at a time, since on a huge board all four overflow the cache.
fn first_attacked_in_bits(
    size: u32,
    mut queens: impl Iterator<Item = Square> + Clone,
) -> Option<Square> {
    let mut taken = vec![0u64; (6 * u64::from(size)).div_ceil(64) as usize];
    let mut first_repeat = |kind: usize| {
        queens.clone().position(|queen| {
            let line = lines_through(queen, size)[kind];
            let word = &mut taken[(line / 64) as usize];
            let bit = 1 << (line % 64);
            *word ^= bit;
            *word & bit == 0
        })
    };
    let repeats = [first_repeat(0), first_repeat(1), first_repeat(2), first_repeat(3)];
    let first = repeats.into_iter().flatten().min()?;
    queens.nth(first)
}

/// It needs no memory, which tells in a list of millions of small boards.
fn first_attacked_in_words(size: u32, mut queens: impl Iterator<Item = Square>) -> Option<Square> {
    let mut taken = [0u64; 4];
    queens.find(|queen| {
        let lines = [queen.row, queen.column, queen.rising(), queen.falling(size)];
        let mut shared = 0;
        for (taken, line) in taken.iter_mut().zip(lines) {
            shared |= *taken & 1 << line;
            *taken |= 1 << line;
        }
        shared != 0
    })
}
