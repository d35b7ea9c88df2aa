//! A count: its board, its units and the column sets of their tables.

use super::{Axis, Colour, OpenSquares, Plan, Unit, Weights};
use crate::Puzzle;

#[derive(Debug)]
pub(crate) struct Job {
    pub(crate) plan: Plan,
    pub(crate) squares: OpenSquares,
    /// Whether a placement stays one when it slides: true where every square is open.
    pub(crate) slides: bool,
    /// For each class, the even and the odd column sets.
    pub(crate) axes: Vec<[Axis; 2]>,
}

/// Two colours with the same `TableKey`, both own or both other, have the same table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let squares = (puzzle.size() <= Self::MAX_SIZE).then(|| OpenSquares::new(puzzle))?;
        Some(Self::with_plan(Plan::new(puzzle.size(), squares.all_open()), squares))
    }

    /// A symmetric plan adds up to the total only on an empty board, but its units have a value on
    /// any. Tests use that to make the units of large boards small.
    pub(crate) fn with_plan(plan: Plan, squares: OpenSquares) -> Self {
        let axes =
            plan.classes().iter().map(|c| [0, 1].map(|parity| Axis::new(c, parity, &squares)));
        Self { axes: axes.collect(), slides: squares.all_open(), plan, squares }
    }

    pub(crate) fn weights(&self, unit: &Unit) -> Weights {
        Weights::new(unit, &self.axes[unit.class])
    }

    pub(crate) fn table_key(&self, unit: &Unit, colour: &Colour) -> TableKey {
        let unmoved = u64::from(colour.rows()) << 1 | u64::from(colour.lag());
        let rows = if self.slides { colour.shape() } else { unmoved };
        TableKey { class: unit.class, key: unit.key, rows }
    }
}
