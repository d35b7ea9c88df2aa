//! The central diagonals, on which most pairs of placements collide.

use super::placements::Diagonals;

/// A window of 15 rising and 15 falling diagonals, packed into the low 30 bits of a `u32`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Centre {
    first_rising: u32,
}

/// Set in the words that only pad a group.
pub(super) const PADDING: u32 = 1 << 31;

const FIRST_FALLING: u32 = 40;
const WINDOW: u64 = 0x7fff;

impl Centre {
    pub(crate) fn new(size: u32) -> Self {
        Self { first_rising: size.div_ceil(2).saturating_sub(8) }
    }

    pub(crate) fn pack(self, diagonals: Diagonals) -> u32 {
        (diagonals >> self.first_rising & WINDOW | (diagonals >> FIRST_FALLING & WINDOW) << 15)
            as u32
    }

    /// The bits that a streamed placement must lack to fit any that takes these diagonals.
    pub(crate) fn barred(self, common: Diagonals, lag: u32) -> u32 {
        self.pack(common >> lag) | PADDING
    }

    /// The diagonals that stay in the window whether or not the fast half lags by a row.
    pub(crate) fn steady(self) -> Diagonals {
        (WINDOW - 1) << self.first_rising | (WINDOW - 1) << FIRST_FALLING
    }
}
