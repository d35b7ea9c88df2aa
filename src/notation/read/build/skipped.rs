//! What is remembered of the lines that were skipped as prose, in case they were more than that.

use crate::notation::read::{Position, ReadError};

/// So many lines with the same unknown mark are a grid.
const FEWEST_STRANGE_ROWS: usize = 4;

/// A line of words.
pub struct Prose {
    pub start: Position,
    /// Why it is no row of a grid, if it looks much like one.
    pub doubt: Option<ReadError>,
    /// The side that it mentions, as in `8x8`.
    pub side: Option<u32>,
    pub mention: Option<Mention>,
}

/// Something in a line of words that may name a square.
pub struct Mention {
    /// The greater of its two numbers.
    pub reach: u32,
    pub error: ReadError,
}

#[derive(Default)]
pub struct Skipped {
    /// The doubt of the latest line, or of any line within a grid.
    pub doubt: Option<ReadError>,
    /// The first line after a size.
    pub after_size: Option<Position>,
    /// The first of the latest lines that have one unknown mark in common, and how many they are.
    strange_rows: Option<(ReadError, usize)>,
    /// The mention of least reach.
    mention: Option<Mention>,
}

impl Skipped {
    pub fn note(&mut self, line: Prose, is_in_grid: bool) -> Result<(), ReadError> {
        let Prose { doubt, mention, .. } = line;
        self.strange_rows = match (self.strange_rows.take(), &doubt) {
            (Some((first, count)), Some(next)) if first.choice() == next.choice() => {
                // A whole board in marks of its own must not be skipped like a banner.
                if count + 1 == FEWEST_STRANGE_ROWS {
                    return Err(first);
                }
                Some((first, count + 1))
            }
            _ => doubt.clone().filter(|first| first.choice().is_some()).map(|first| (first, 1)),
        };
        self.doubt = doubt.or(self.doubt.take().filter(|_| is_in_grid));
        self.mention = self.mention.take().into_iter().chain(mention).min_by_key(|m| m.reach);
        Ok(())
    }

    /// Fails if a skipped line may have named a square of a board of this size.
    pub fn check_mentions(&mut self, size: u32) -> Result<(), ReadError> {
        let on_board = self.mention.take().filter(|mention| mention.reach <= size);
        on_board.map_or(Ok(()), |mention| Err(mention.error))
    }

    /// A board has come, so the lines before it were no rows of a grid.
    pub fn forget_doubts(&mut self) {
        (self.doubt, self.strange_rows) = (None, None);
    }
}
