//! One unit of work: a set of rows for the queens of one colour.

use super::moment::rows_may_fit;
use super::quarter::Quarter;
use super::sets::{complement, interleave, width_of_half};

/// The solutions whose queens of one colour, the unit's *own*, take exactly a given set of rows.
///
/// The rows come in two halves. One changes rarely from one unit to the next, so it pays to store
/// its placements *sliced*; those of the other are *streamed* past them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    pub(crate) size: u32,
    /// The unit's place in [`Plan::classes`](super::Plan::classes).
    pub(crate) class: usize,
    pub(crate) sliced: u32,
    pub(crate) streamed: u32,
    /// Whether the sliced half is the even rows.
    pub(crate) sliced_is_even: bool,
    /// How many sets of rows this one stands for.
    pub(crate) weight: u32,
    /// The key of the rows. A solution counts twice if the key of the own colour's columns is
    /// lower, once if it is the same, and not at all if it is higher: transposition covers those.
    pub(crate) key: u32,
}

/// One of a unit's two colours: the rows of its two quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour {
    pub(crate) own: bool,
    pub(crate) sliced: Quarter,
    pub(crate) streamed: Quarter,
}

impl Unit {
    /// False where the second-moment bound shows that the unit is worth 0.
    pub(crate) fn may_have_solutions(&self) -> bool {
        self.colours().iter().all(|colour| rows_may_fit(self.size, colour.rows()))
    }

    /// Whether the own colour is the light one, where row + column is even.
    pub(crate) fn is_light(&self) -> bool {
        let sliced = self.colours()[0].sliced;
        sliced.row_parity == sliced.column_parity
    }

    /// How many more queens one colour has than the other.
    pub(crate) fn unevenness(&self) -> u32 {
        let own_queens = self.colours()[0].rows().count_ones();
        self.size.abs_diff(2 * own_queens)
    }

    /// The own colour, then the other.
    pub(crate) fn colours(&self) -> [Colour; 2] {
        let sliced_parity = u32::from(!self.sliced_is_even);
        [true, false].map(|own| {
            let quarter = |half: u32, row_parity: u32, column_parity: u32| {
                let height = width_of_half(self.size, row_parity);
                let rows = if own { half } else { complement(half, height) };
                Quarter { rows, row_parity, column_parity }
            };
            // The own colour pairs the sliced half with the odd columns, or the even if N is odd.
            let sliced_columns = (self.size + u32::from(own)) % 2;
            Colour {
                own,
                sliced: quarter(self.sliced, sliced_parity, sliced_columns),
                streamed: quarter(self.streamed, 1 - sliced_parity, 1 - sliced_columns),
            }
        })
    }
}

impl Colour {
    /// The rows on the whole board.
    pub(crate) fn rows(&self) -> u32 {
        match self.sliced.row_parity {
            0 => interleave(self.sliced.rows, self.streamed.rows),
            _ => interleave(self.streamed.rows, self.sliced.rows),
        }
    }

    /// How many rows of its quarter the streamed half stands lower than when it is the even rows.
    pub(crate) fn row_shift(&self) -> u32 {
        self.streamed.row_parity
    }

    /// The rows moved up as far as they go, with the sliced half kept on odd positions. Sliding
    /// every queen by the same step keeps the peace, so on an empty board two colours with the
    /// same shape have the same table.
    pub(crate) fn shape(&self) -> u64 {
        let rows = u64::from(self.rows()) << self.row_shift();
        rows.unbounded_shr(rows.trailing_zeros() & !1)
    }
}
