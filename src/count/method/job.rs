//! A count: its board, its units and the column sets of their tables.

use super::columns::Sides;
use super::plan::Plan;
use super::squares::OpenSquares;
use super::unit::{Colour, Unit};
use crate::Puzzle;

#[derive(Debug)]
pub(crate) struct Job {
    pub(crate) plan: Plan,
    pub(crate) squares: OpenSquares,
    /// Whether a placement stays one when it slides: true where every square is open.
    pub(crate) slides: bool,
    /// For each class, the column sets of the own colour and of the other.
    pub(super) sides: Vec<[Sides; 2]>,
}

/// Two colours with the same `TableKey`, both own or both other, have the same table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TableKey {
    class: usize,
    key: u32,
    rows: u64,
}

impl Job {
    /// The largest board: a row's columns fill a `u32`, and a quarter's column fills four bits.
    pub(crate) const MAX_SIZE: u32 = 32;

    /// `None` if the board is too large.
    pub(crate) fn new(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.size() > Self::MAX_SIZE {
            return None;
        }
        let squares = OpenSquares::new(puzzle);
        Some(Self::with_plan(Plan::new(puzzle.size(), squares.all_open()), squares))
    }

    /// A symmetric plan adds up to the total only on an empty board, but its units have a value on
    /// any. Tests use that to make the units of large boards small.
    pub(crate) fn with_plan(plan: Plan, squares: OpenSquares) -> Self {
        let sides = |class| [true, false].map(|own| Sides::new(class, own, &squares));
        let sides = plan.classes().iter().map(sides).collect();
        Self { sides, slides: squares.all_open(), plan, squares }
    }

    pub(crate) fn sides(&self, unit: &Unit, colour: &Colour) -> &Sides {
        &self.sides[unit.class][usize::from(!colour.own)]
    }

    pub(crate) fn table_key(&self, unit: &Unit, colour: &Colour) -> TableKey {
        let unmoved = u64::from(colour.rows()) << 1 | u64::from(colour.row_shift());
        let rows = if self.slides { colour.shape() } else { unmoved };
        TableKey { class: unit.class, key: unit.key, rows }
    }
}
