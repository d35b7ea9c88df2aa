//! Random solutions by local repair, in linear time, after Sosič and Gu (1994).
//!
//! Every free row always holds a column of its own, so only diagonals can clash. A row is *settled*
//! once its queen stands at peace, and *waits* until then. Only integers are used, so a seed gives
//! the same board everywhere.

use std::collections::VecDeque;

use crate::ground::Random;
use crate::search::{ClosedDiagonals, Halt, Limits, free_columns, free_rows};
use crate::{Puzzle, Square};

/// Marks the column of a row that waits. No board is large enough to need this bit.
const WAITS: u32 = 1 << 31;
/// Rows between two looks at the clock.
const STRIDE: usize = 1 << 16;

pub(super) enum Repaired {
    Solved(Vec<u32>),
    /// Some row or column has no open square at all.
    Impossible,
    Stalled,
}

/// The most memory that [`repair`] takes, with the check that follows it.
pub(super) fn bytes_needed(puzzle: &Puzzle) -> u64 {
    let size = u64::from(puzzle.size());
    size * 21 / 4 + 4 * (size - puzzle.placed().len() as u64)
}

/// Stalls once it has tried `patience` squares without coming any nearer to a solution.
pub(super) fn repair(
    puzzle: &Puzzle,
    seed: u64,
    patience: u64,
    limits: &Limits,
) -> Result<Repaired, Halt> {
    let mut rows = Vec::with_capacity(puzzle.size() as usize - puzzle.placed().len());
    let mut board = Repair {
        puzzle,
        limits,
        columns: vec![0; puzzle.size() as usize],
        closed: ClosedDiagonals::of(puzzle),
        waiting: VecDeque::new(),
        missing: 0,
        random: Random::new(seed),
    };
    board.deal(&mut rows)?;
    board.pass_columns_round(&mut rows)?;
    board.missing = rows.len();
    board.waiting.extend(rows.drain(..));
    rows.extend(free_rows(puzzle));
    board.exchange_columns(&rows, patience)
}

struct Repair<'a> {
    puzzle: &'a Puzzle,
    limits: &'a Limits,
    columns: Vec<u32>,
    /// Those of the puzzle, and those of the settled rows.
    closed: ClosedDiagonals,
    /// Every row that waits, and some that have settled since they joined.
    waiting: VecDeque<u32>,
    missing: usize,
    random: Random,
}

impl Repair<'_> {
    /// Deals the free columns to the free rows at random, and lists those rows.
    fn deal(&mut self, rows: &mut Vec<u32>) -> Result<(), Halt> {
        for (index, column) in free_columns(self.puzzle).enumerate() {
            if index % STRIDE == 0 {
                self.limits.check()?;
            }
            rows.push(column);
            rows.swap(index, self.random.below(index as u64 + 1) as usize);
        }
        for queen in self.puzzle.placed() {
            self.columns[queen.row as usize] = queen.column;
        }
        for (slot, row) in rows.iter_mut().zip(free_rows(self.puzzle)) {
            self.columns[row as usize] = std::mem::replace(slot, row);
        }
        Ok(())
    }

    /// Each row that waits takes the column of the one before, and settles if it can; then again,
    /// for as long as that helps. This settles all but a few dozen rows. No try depends on the one
    /// before it, so their cache misses overlap.
    fn pass_columns_round(&mut self, rows: &mut Vec<u32>) -> Result<(), Halt> {
        let mut idle_passes = 0;
        while let Some(&last) = rows.last()
            && idle_passes < rows.len().min(1 + 16 * STRIDE / rows.len())
        {
            let mut passed = self.columns[last as usize];
            let mut kept = 0;
            for index in 0..rows.len() {
                if index % STRIDE == 0 {
                    self.limits.check()?;
                }
                let square = Square::new(rows[index], passed & !WAITS);
                let settles = self.is_open(square);
                self.closed.toggle(square, settles);
                let held = square.column | (WAITS * u32::from(!settles));
                passed = std::mem::replace(&mut self.columns[square.row as usize], held);
                rows[kept] = square.row;
                kept += usize::from(!settles);
            }
            idle_passes = if kept == rows.len() { idle_passes + 1 } else { 0 };
            rows.truncate(kept);
        }
        Ok(())
    }

    /// A row that waits swaps columns with any other, so that at least one of the two settles.
    fn exchange_columns(mut self, rows: &[u32], patience: u64) -> Result<Repaired, Halt> {
        let mut closed_by_puzzle = None;
        let (mut fewest, mut tries) = (self.missing, 0);
        while let Some(row) = self.waiting.pop_front() {
            if !self.waits(row) {
                continue;
            }
            self.limits.check()?;
            if tries > patience {
                return Ok(Repaired::Stalled);
            }
            // Look along its row or along its column.
            let own = self.queen(row);
            let along_row = self.random.below(2) == 0;
            let square = |other: Square| match along_row {
                true => Square::new(row, other.column),
                false => Square::new(other.row, own.column),
            };
            let (before, after) = rows.split_at(self.random.below(rows.len() as u64) as usize);
            let others = after.iter().chain(before).map(|&other| self.queen(other));
            let open = others.clone().inspect(|_| tries += 1).find(|&o| self.is_open(square(o)));
            let other = if let Some(other) = open {
                other
            } else {
                let closed =
                    closed_by_puzzle.get_or_insert_with(|| ClosedDiagonals::of(self.puzzle));
                let allowed = |square| !closed.cross(square) && !self.is_blocked(square);
                let Some(other) = others.clone().find(|&other| allowed(square(other))) else {
                    return Ok(Repaired::Impossible);
                };
                self.evict_from_diagonals(rows, square(other));
                other
            };
            self.unsettle(other.row);
            self.columns.swap(row as usize, other.row as usize);
            let order = if along_row { [row, other.row] } else { [other.row, row] };
            order.into_iter().for_each(|row| self.try_to_settle(row));
            if self.waits(row) {
                self.waiting.push_back(row);
            }
            if self.missing < fewest {
                (fewest, tries) = (self.missing, 0);
            }
        }
        Ok(Repaired::Solved(self.columns))
    }

    fn evict_from_diagonals(&mut self, rows: &[u32], square: Square) {
        for &row in rows {
            if row.abs_diff(square.row) == self.queen(row).column.abs_diff(square.column) {
                self.unsettle(row);
            }
        }
    }

    fn unsettle(&mut self, row: u32) {
        if !self.waits(row) {
            self.closed.toggle(self.queen(row), true);
            self.columns[row as usize] |= WAITS;
            self.waiting.push_back(row);
            self.missing += 1;
        }
    }

    fn try_to_settle(&mut self, row: u32) {
        let queen = self.queen(row);
        if self.waits(row) && self.is_open(queen) {
            self.closed.toggle(queen, true);
            self.columns[row as usize] = queen.column;
            self.missing -= 1;
        }
    }

    fn waits(&self, row: u32) -> bool {
        self.columns[row as usize] & WAITS != 0
    }

    fn queen(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize] & !WAITS)
    }

    #[inline]
    fn is_open(&self, square: Square) -> bool {
        let is_free = !self.closed.cross(square);
        if self.puzzle.blocked().is_empty() { is_free } else { is_free && !self.is_blocked(square) }
    }

    fn is_blocked(&self, square: Square) -> bool {
        self.puzzle.blocked().binary_search(&square).is_ok()
    }
}
