//! Random solutions by local repair, in linear time, after Sosič and Gu (1994).
//!
//! A [sweep](super::sweep) *settles* nearly every row, with a queen that nothing attacks. The rest
//! *wait*, each holding one of the spare columns, and swap columns with other rows until they too
//! can settle. Only integers are used, so a seed gives the same board everywhere.

use std::collections::VecDeque;

use super::found::Found;
use super::sweep::sweep;
use super::{Direction, Reason};
use crate::ground::Random;
use crate::search::{FreeLines, Halt, Meter, is_blocked};
use crate::{Puzzle, Square};

const TRIES_BETWEEN_CHECKS: u64 = 4_096;

/// How many squares a repair may try before it stalls.
#[derive(Clone, Copy)]
pub(super) enum Patience {
    /// Since it last came nearer to a solution.
    InARow(u64),
    InAll(u64),
}

/// The most memory that [`repair`] takes, or the check that follows it.
pub(super) fn bytes_needed(puzzle: &Puzzle) -> u64 {
    u64::from(puzzle.size()) * if puzzle.placed().is_empty() { 6 } else { 10 }
}

/// `at_start` holds the puzzle's own free lines. `None` if the repair stalls.
pub(super) fn repair(
    puzzle: &Puzzle,
    at_start: &FreeLines,
    seed: u64,
    patience: Patience,
    meter: &Meter,
    moves: &mut u64,
) -> Result<Option<Found>, Halt> {
    let mut free = at_start.clone();
    let mut random = Random::new(seed);
    let mut columns = vec![0; puzzle.size() as usize];
    for queen in puzzle.placed().iter() {
        columns[queen.row as usize] = queen.column;
    }
    sweep(puzzle, &mut free, &mut columns, &mut random, &meter.limits)?;
    let waiting: VecDeque<_> = free.rows.iter().collect();
    for (&row, column) in waiting.iter().zip(free.columns.iter()) {
        columns[row as usize] = column;
    }
    let mut movable = None;
    if !puzzle.placed().is_empty() {
        movable = Some(at_start.rows.iter().collect());
    }
    let missing = waiting.len();
    let board = Repair { puzzle, at_start, free, columns, movable, waiting, missing };
    *moves += (puzzle.size() as usize - puzzle.placed().len() - missing) as u64;
    board.mend(&mut random, patience, meter, moves)
}

struct Repair<'a> {
    puzzle: &'a Puzzle,
    at_start: &'a FreeLines,
    /// The lines that no settled queen takes.
    free: FreeLines,
    columns: Vec<u32>,
    /// The rows without a placed queen, unless that is all of them.
    movable: Option<Vec<u32>>,
    /// Every row that waits, and some that have settled since they joined.
    waiting: VecDeque<u32>,
    /// How many rows wait.
    missing: usize,
}

impl Repair<'_> {
    /// A row that waits swaps columns with another, so that at least one of the two settles.
    fn mend(
        mut self,
        random: &mut Random,
        patience: Patience,
        meter: &Meter,
        moves: &mut u64,
    ) -> Result<Option<Found>, Halt> {
        let mut fewest = self.missing;
        let mut tries = 0;
        let mut paid = 0;
        let (Patience::InARow(allowed) | Patience::InAll(allowed)) = patience;
        let mut last_try = allowed;
        while let Some(row) = self.waiting.pop_front() {
            if !self.waits(row) {
                continue;
            }
            if tries > paid + TRIES_BETWEEN_CHECKS {
                meter.spend((tries - paid) as usize)?;
                paid = tries;
            }
            if tries > last_try {
                return Ok(None);
            }
            *moves += 1;
            // Look along its row or along its column, from a random start.
            let own = self.queen(row);
            let along_row = random.below(2) == 0;
            // Where its own line crosses that of another queen.
            let square = move |Square { row, column }| {
                if along_row { Square { column, ..own } } else { Square { row, ..own } }
            };
            let start = random.below(self.movable_rows() as u64) as usize;
            let mut first_open = |lines: &FreeLines| {
                let is_open = |at| lines.has_diagonals(at) && !is_blocked(self.puzzle, at);
                self.queens_from(start)
                    .inspect(|_| tries += 1)
                    .find(|&other| is_open(square(other)))
            };
            let other = if let Some(other) = first_open(&self.free) {
                other
            } else if let Some(other) = first_open(self.at_start) {
                // Every square is attacked, so the attackers of one must give way.
                self.clear_diagonals(square(other));
                tries += self.movable_rows() as u64;
                other
            } else {
                let direction = if along_row { Direction::Row } else { Direction::Column };
                let number = direction.line_through(own, self.puzzle.size());
                return Ok(Some(Found::Reason(Reason::NoOpenSquare { direction, number })));
            };
            self.swap(row, other.row, along_row);
            if self.missing < fewest && matches!(patience, Patience::InARow(_)) {
                fewest = self.missing;
                last_try = tries + allowed;
            }
        }
        Ok(Some(Found::Columns(self.columns)))
    }

    /// Swaps the columns of a row that waits and another. The queen that lands on the square that
    /// was found, along the row or along the column, settles first.
    fn swap(&mut self, row: u32, other: u32, along_row: bool) {
        self.unsettle(other);
        self.columns.swap(row as usize, other as usize);
        let order = if along_row { [row, other] } else { [other, row] };
        for row in order {
            self.try_to_settle(row);
        }
        if self.waits(row) {
            self.waiting.push_back(row);
        }
    }

    fn try_to_settle(&mut self, row: u32) {
        let queen = self.queen(row);
        if self.waits(row) && self.free.has_diagonals(queen) && !is_blocked(self.puzzle, queen) {
            self.free.toggle(queen);
            self.missing -= 1;
        }
    }

    fn unsettle(&mut self, row: u32) {
        if !self.waits(row) {
            self.free.toggle(self.queen(row));
            self.waiting.push_back(row);
            self.missing += 1;
        }
    }

    fn clear_diagonals(&mut self, Square { row, column }: Square) {
        let attacks = |queen: &Square| queen.row.abs_diff(row) == queen.column.abs_diff(column);
        let attackers: Vec<_> = self.queens_from(0).filter(attacks).collect();
        for queen in attackers {
            self.unsettle(queen.row);
        }
    }

    fn waits(&self, row: u32) -> bool {
        self.free.rows.contains(row)
    }

    fn queen(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize])
    }

    fn movable_rows(&self) -> usize {
        self.movable.as_ref().map_or(self.columns.len(), Vec::len)
    }

    /// The queens that may move, settled or not: from this one down, and on from the top.
    fn queens_from(&self, start: usize) -> impl Iterator<Item = Square> {
        let indices = (start..self.movable_rows()).chain(0..start);
        indices
            .map(|index| self.queen(self.movable.as_ref().map_or(index as u32, |rows| rows[index])))
    }
}
