//! The symmetries of the columns, which leave about half of a table to compute.
//!
//! Whether two queens attack depends only on the differences of their rows and columns. So on an
//! empty board a colour has as many placements on the columns C as on C shifted by an even amount,
//! or on C reflected about an even sum. Of these images one is enough.
//!
//! The images are chosen so that each half of the columns has a [`Role`] that does not depend on
//! the other half. The cells to compute then form an L, which the kernel can do in bulk:
//!
//! ```text
//!                   streamed sets
//!                   major  minor  unused
//!    sliced  major    x      x      .
//!     sets   minor    x      .      .
//! ```

use std::ops::Range;

use super::class::Class;
use super::quarter::MAX_SIDE;
use super::sets::{complement, reverse};
use super::squares::OpenSquares;

/// A set of columns as its two halves: the even columns, then the odd.
pub(super) type Columns = [u32; 2];

/// Which cells of a half's line are computed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// Those where the other half is major or minor.
    Major,
    /// Those where the other half is major.
    Minor,
    Unused,
}

/// The column sets along the two sides of one colour's tables, for one class.
#[derive(Debug)]
pub(crate) struct Sides {
    pub(crate) sliced: Side,
    pub(crate) streamed: Side,
}

/// The sets of even (or of odd) columns that are not unused. The major ones come first, by falling
/// key, and then the minor ones, by rising key. So the sets up to any key are side by side.
#[derive(Debug)]
pub(crate) struct Side {
    pub(crate) parity: usize,
    pub(crate) width: u32,
    pub(crate) sets: Vec<u32>,
    keys: Vec<u32>,
    first_minor: usize,
}

/// The places in a [`Side`] of the sets that a unit's key admits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Extent {
    pub(crate) all: Range<usize>,
    pub(crate) first_minor: usize,
}

/// The sets of a [`Side`] that a unit's key admits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ColumnSets<'a> {
    pub(crate) all: &'a [u32],
    /// How many are major. Those come first.
    pub(crate) major: usize,
    /// 0 for the even columns, and 1 for the odd.
    pub(crate) parity: u32,
}

impl Sides {
    pub(super) fn new(class: &Class, own: bool, squares: &OpenSquares) -> Self {
        let size = squares.size();
        let sliced_parity = (size as usize + usize::from(own)) % 2;
        let slides = squares.all_open();
        let mirrored = squares.mirror_keeps_colours();
        let side = |parity: usize| {
            let halves = &class.halves[parity];
            let width = halves.width;
            let mut major = Vec::new();
            let mut minor = Vec::new();
            for (&own_set, &key) in halves.sets.iter().zip(&halves.keys) {
                let set = if own { own_set } else { complement(own_set, width) };
                let role = if slides {
                    role(size, parity, parity != sliced_parity, set)
                } else if mirrored && parity == 1 && own_set > reverse(own_set, width) {
                    Role::Unused
                } else {
                    Role::Major
                };
                match role {
                    Role::Major => major.push((set, key)),
                    Role::Minor => minor.push((set, key)),
                    Role::Unused => {}
                }
            }
            let first_minor = major.len();
            let (sets, keys) = major.into_iter().rev().chain(minor).unzip();
            Side { parity, width, sets, keys, first_minor }
        };
        Self { sliced: side(sliced_parity), streamed: side(1 - sliced_parity) }
    }

    /// How many cells the L has, for a unit with this key.
    pub(crate) fn computed_cells(&self, key: u32) -> usize {
        let sliced = self.sliced.extent(key);
        let streamed = self.streamed.extent(key);
        let minor = |extent: &Extent| extent.all.end - extent.first_minor;
        sliced.all.len() * streamed.all.len() - minor(&sliced) * minor(&streamed)
    }
}

impl Side {
    pub(crate) fn extent(&self, key: u32) -> Extent {
        let (major, minor) = self.keys.split_at(self.first_minor);
        let start = major.partition_point(|&other| other > key);
        let end = self.first_minor + minor.partition_point(|&other| other <= key);
        Extent { all: start..end, first_minor: self.first_minor }
    }

    pub(crate) fn admitted(&self, key: u32) -> ColumnSets<'_> {
        let extent = self.extent(key);
        let major = extent.major().len();
        ColumnSets { all: &self.sets[extent.all], major, parity: self.parity as u32 }
    }
}

impl Extent {
    pub(crate) fn major(&self) -> Range<usize> {
        self.all.start..self.first_minor
    }
}

/// The role of a half on an empty board. The streamed half `leads`: it *faces left* if it is no
/// greater than its reflection onto the same span, and *faces right* if it is no less.
///
/// - If N is odd, every set can be reflected so that its leading half faces left, and then pushed
///   left until one half or the other has its first column.
/// - If N is even, say that the even half leads; the other case is the mirror image. Let it face
///   left. If the leftmost column is even, push the set left, and the leading half has column 0.
///   If not, reflect the set and push it right: the leading half faces right, and the odd half has
///   the last column. (A set with both edges has no reflection, but is one of these already.)
fn role(size: u32, parity: usize, leads: bool, set: u32) -> Role {
    if set == 0 {
        return Role::Major;
    }
    let edge = if size.is_multiple_of(2) && parity == 1 { size / 2 - 1 } else { 0 };
    let has_edge = set >> edge & 1 == 1;
    if !leads {
        return if has_edge { Role::Major } else { Role::Minor };
    }
    let pushed = set >> set.trailing_zeros();
    let reflected = reverse(pushed, pushed.ilog2() + 1);
    let faces_left = pushed <= reflected;
    let faces_right = pushed >= reflected;
    if faces_left && has_edge {
        return Role::Major;
    }
    let is_used = if size.is_multiple_of(2) { faces_right } else { faces_left };
    if is_used { Role::Minor } else { Role::Unused }
}

/// The set and its reflection, each pushed as far left and as far right as it goes. An image that
/// does not fit on the board has a half wider than `widths` allows.
#[inline(always)]
pub(super) fn images([even, odd]: Columns, widths: [u32; 2]) -> [Columns; 4] {
    // Column c goes to 2 × MAX_SIDE − c.
    let reflection = [reverse(even, MAX_SIDE + 1), reverse(odd, MAX_SIDE)];
    let left = |halves: Columns| {
        let steps = (halves[0] | halves[1] | 1 << MAX_SIDE).trailing_zeros();
        halves.map(|half| half >> steps)
    };
    let right = |halves: Columns| {
        let steps = (halves[0] << (31 - widths[0]) | halves[1] << (31 - widths[1]) | 1 << 14)
            .leading_zeros();
        halves.map(|half| half << steps.saturating_sub(1))
    };
    let plain = left([even, odd]);
    let reflected = left(reflection);
    [plain, right(plain), reflected, right(reflected)]
}
