//! Which kernel a colour's lists are made for.

use super::codes::NO_COLUMN;
use crate::count::method::{Colour, Unit};

/// From this percentage of the queens, so few pairs of a colour fit that the tree kernel is the
/// quicker one. Timing puts the line between 12 queens of 21 and 14 of 24.
const CROWDED_PERCENT: u32 = 58;

/// From this percentage of the queens, most probes of a block find nothing.
const RARE_FITS_PERCENT: u32 = 65;

/// With fewer queens in the streamed quarter, the lists are too short for a tree to pay.
const LEAST_STREAMED_QUEENS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Blocks,
    Tree,
    /// One tree for all the colours that a group [computes together](Colour::computed_together).
    SharedTree,
}

impl Layout {
    /// The colour whose lists are used to get this one's table.
    pub(crate) fn colour_to_compute(self, unit: &Unit, colour: &Colour) -> Colour {
        match self {
            Self::Blocks | Self::Tree => *colour,
            Self::SharedTree => colour.as_computed(unit.size),
        }
    }

    /// The colours whose sliced rows are in one list with this one's.
    pub(crate) fn colours(self, unit: &Unit, colour: &Colour) -> Vec<Colour> {
        match self {
            Self::Blocks | Self::Tree => vec![*colour],
            Self::SharedTree => colour.computed_together(unit.size),
        }
    }
}

/// Whether the tree kernel is the quicker one for a colour with so many queens in its quarters.
pub(crate) fn suits_tree(size: u32, sliced_queens: u32, streamed_queens: u32) -> bool {
    size.div_ceil(2) <= NO_COLUMN
        && streamed_queens >= LEAST_STREAMED_QUEENS
        && 100 * (sliced_queens + streamed_queens) >= CROWDED_PERCENT * size
}

impl Colour {
    pub(crate) fn suits_tree(&self, size: u32) -> bool {
        suits_tree(size, self.sliced.rows.count_ones(), self.streamed.rows.count_ones())
    }

    pub(crate) fn fits_are_rare(&self, size: u32) -> bool {
        100 * self.rows().count_ones() >= RARE_FITS_PERCENT * size
    }
}
