//! Groups: runs of rings that pair every rotation of a sliced half with every rotation of a
//! streamed one.
//!
//! One tree can hold the placements of several rotations of the sliced half. The more placements it
//! has, the more diagonals each leaf shares. A stream that goes down such a tree gives a table for
//! each of those rotations, and the units of a group need just these tables.

use super::quarter::Quarter;
use super::sets::{is_symmetric, necklace, reverse, rotations};
use super::unit::Colour;

/// How many tables a group computes at most, for a colour with this many queens.
pub(crate) fn most_tables_of_group(size: u32, queens: u32) -> u32 {
    let rings = size / 2;
    if size.is_multiple_of(2) { rings * queens } else { rings * (rings + 1) }
}

/// Whether the groups of this sliced half take the rings of a streamed half together with those of
/// its reverse. If the flip only rotates the sliced half of an even board, the plan has just some
/// rings of each, and flipping one kind makes them all of one half.
pub(super) fn joins_reverses(size: u32, sliced: u32) -> bool {
    size.is_multiple_of(2) && is_symmetric(sliced, size / 2)
}

impl Colour {
    /// Of the colours that have this one's table on an empty board, the one that a group computes.
    /// Its rows are slid to the bottom.
    pub(crate) fn as_computed(self, size: u32) -> Self {
        let mut colour = if self.is_better_flipped(size) { self.flipped(size) } else { self };
        // On an odd board the sliced half is always the even rows.
        let step = 1 + size % 2;
        while colour.rows() != 0 && colour.rows().ilog2() + step < size {
            for _ in 0..step {
                colour.sliced = colour.sliced.one_row_down();
                colour.streamed = colour.streamed.one_row_down();
            }
        }
        colour
    }

    /// The colours whose tables are computed with this one's, which is among them.
    ///
    /// After sliding, one half or the other has its last row. So the sliced halves that have it
    /// meet every stream, and the rest only some. Each kind gets a tree of its own.
    pub(crate) fn computed_together(self, size: u32) -> Vec<Self> {
        let height = size.div_ceil(2);
        let has_last_row = |rows: u32| rows >> (height - 1) == 1;
        let mut halves: Vec<u32> = rotations(self.sliced.rows, height).collect();
        halves.retain(|&rows| has_last_row(rows) == has_last_row(self.sliced.rows));
        halves.sort_unstable();
        halves.dedup();
        let with_rows = |rows| Self { sliced: Quarter { rows, ..self.sliced }, ..self };
        halves.into_iter().map(with_rows).collect()
    }

    /// Where a group [joins reverses](joins_reverses), it computes with the lesser streamed half.
    fn is_better_flipped(self, size: u32) -> bool {
        let height = size / 2;
        let streamed = self.streamed.rows;
        joins_reverses(size, self.sliced.rows)
            && necklace(reverse(streamed, height), height) < necklace(streamed, height)
    }

    /// Upside down, on an even board.
    fn flipped(self, size: u32) -> Self {
        let flip = |quarter: Quarter| Quarter {
            rows: reverse(quarter.rows, size / 2),
            row_parity: 1 - quarter.row_parity,
            ..quarter
        };
        Self { sliced: flip(self.sliced), streamed: flip(self.streamed), ..self }
    }
}

impl Quarter {
    fn one_row_down(self) -> Self {
        Self { rows: self.rows << self.row_parity, row_parity: 1 - self.row_parity, ..self }
    }
}
