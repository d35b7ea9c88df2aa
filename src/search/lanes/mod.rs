//! The inner search, in vectors.
//!
//! Each row and column has a lane of bits for its open cells, and a table holds the bits that
//! survive a queen on each cell. So a move is one AND for every 32 lines, whatever the size of the
//! board, and a population count with a minimum finds the line to branch on next.

mod stack;
mod table;

use stack::{BATCH, Stack};
use table::{Block, Table};

use super::position::Position;
use crate::Square;
use crate::ground::Random;

/// A search is given up after this many times the moves that it was allowed.
const OVERRUN: usize = 16;

/// The size of a search.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Forecast {
    pub(super) moves: f64,
    pub(super) solutions: f64,
    /// How many of the moves were made to find this out.
    pub(super) moves_made: u64,
    /// Whether that was all of them, so that the figures are exact.
    pub(super) is_whole: bool,
}

/// Searches one position at a time, and keeps its buffers from one to the next.
#[derive(Default)]
pub(super) struct Lanes {
    table: Table,
    stack: Stack,
}

impl Lanes {
    /// The number of solutions, unless that would take many more than `moves`.
    pub(super) fn count(&mut self, position: &Position, moves: usize) -> Option<u64> {
        if position.missing() == 0 {
            return Some(1);
        }
        let batches = self.load_if_small(position, moves)?;
        let count = self.stack.advance(&self.table, batches);
        if self.stack.moves.is_empty() { Some(count) } else { None }
    }

    /// The queens of at least `enough` solutions, or else of all, unless that would take many more
    /// than `moves`.
    pub(super) fn solutions(
        &mut self,
        position: &Position,
        enough: usize,
        moves: usize,
    ) -> Option<Vec<Vec<Square>>> {
        if position.missing() == 0 {
            return Some(vec![position.queens.clone()]);
        }
        let mut found = Vec::new();
        for _ in 0..self.load_if_small(position, moves)? {
            if self.stack.advance(&self.table, 1) > 0 {
                let states = self.stack.solved(self.table.shape);
                found.extend(states.map(|state| self.queens(position, state)));
            }
            if self.stack.moves.is_empty() || found.len() >= enough {
                return Some(found);
            }
        }
        None
    }

    /// Calls `take` with the cells of each solution, by index. `None` if that would take many more
    /// than `moves`, which may turn out only after some calls.
    pub(super) fn each_solution(
        &mut self,
        position: &Position,
        moves: usize,
        mut take: impl FnMut(&[usize]),
    ) -> Option<()> {
        if position.missing() == 0 {
            take(&[]);
            return Some(());
        }
        let mut cells = vec![0; position.missing()];
        for _ in 0..self.load_if_small(position, moves)? {
            if self.stack.advance(&self.table, 1) > 0 {
                for solved in self.stack.solved(self.table.shape) {
                    (0..cells.len()).for_each(|row| cells[row] = self.cell_in(row, solved));
                    take(&cells);
                }
            }
            if self.stack.moves.is_empty() {
                return Some(());
            }
        }
        None
    }

    /// Takes up the position, and says whether it fits.
    pub(super) fn load(&mut self, position: &Position) -> bool {
        self.table.load(position)
    }

    /// One [`sample`](Self::sample), if the position fits.
    pub(super) fn forecast(
        &mut self,
        position: &Position,
        random: &mut Random,
    ) -> Option<Forecast> {
        if !self.load(position) {
            return None;
        }
        Some(self.sample(random))
    }

    /// Estimates the whole search of the loaded position, by following a sample of each level. That
    /// is unbiased, like Knuth's single random path, but far steadier.
    pub(super) fn sample(&mut self, random: &mut Random) -> Forecast {
        self.stack.restart(&self.table);
        let made_before = self.stack.made;
        let mut forecast = Forecast { is_whole: true, ..Forecast::default() };
        let mut weight = 1.0;
        while !self.stack.moves.is_empty() {
            let moves = &mut self.stack.moves;
            let level = moves.len();
            forecast.moves += weight * level as f64;
            if level > BATCH {
                let offset = random.below(level as u64) as usize;
                (0..BATCH).for_each(|kept| moves[kept] = moves[(offset + kept * level) / BATCH]);
                moves.truncate(BATCH);
                weight *= level as f64 / BATCH as f64;
                forecast.is_whole = false;
            }
            forecast.solutions += weight * self.stack.advance(&self.table, 1) as f64;
        }
        forecast.moves_made = self.stack.made - made_before;
        self.stack.restart(&self.table);
        self.stack.made = made_before;
        forecast
    }

    /// How many moves its searches have made since this was last asked, forecasts aside.
    pub(super) fn take_moves(&mut self) -> u64 {
        std::mem::take(&mut self.stack.made)
    }

    /// After a forecast, makes about this many moves, and says whether any are left.
    pub(super) fn exercise(&mut self, moves: usize) -> bool {
        self.stack.advance(&self.table, moves / BATCH);
        !self.stack.moves.is_empty()
    }

    /// If the forecast is at most `moves`, the batches to allow before calling it wrong.
    fn load_if_small(&mut self, position: &Position, moves: usize) -> Option<usize> {
        let forecast = self.forecast(position, &mut Random::new(0))?;
        if forecast.moves <= moves as f64 {
            Some(moves.saturating_mul(OVERRUN) / BATCH)
        } else {
            None
        }
    }

    fn queens(&self, position: &Position, solved: &[Block]) -> Vec<Square> {
        let in_row = |row: usize| position.cells[self.cell_in(row, solved)].square;
        position.queens.iter().copied().chain((0..position.missing()).map(in_row)).collect()
    }

    /// The index of the cell that has a row's queen.
    #[inline]
    fn cell_in(&self, row: usize, solved: &[Block]) -> usize {
        let bit = self.table.shape.open_cells(solved, row).trailing_zeros();
        usize::from(self.table.cells[row][bit as usize])
    }
}
