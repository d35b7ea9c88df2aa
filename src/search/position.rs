//! What is left of a puzzle, with the geometry taken out: cells, and the lines through them.

use std::sync::Arc;

use crate::{Solution, Square};

/// An open square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) square: Square,
    /// The numbers of its row, its column and its two diagonals.
    pub(super) lines: [u32; 4],
}

impl Cell {
    pub(super) fn lines(&self) -> [usize; 4] {
        self.lines.map(|line| line as usize)
    }
}

/// An exact cover problem: choose cells so that each of the first `needed` lines (the free rows,
/// then the free columns) holds one, and each later line (a diagonal) at most one.
///
/// Every line has a cell, and every needed line at least two: forced queens are already placed.
#[derive(Clone, Debug)]
pub(super) struct Position {
    /// In the order of their squares.
    pub(super) cells: Vec<Cell>,
    pub(super) needed: usize,
    /// How many cells each line has.
    pub(super) lengths: Vec<u32>,
    /// Each line's weight, which a position inherits so that weighing it starts near the end.
    pub(super) weights: Vec<f32>,
    /// The queens that the search has placed on the way here.
    pub(super) queens: Vec<Square>,
}

impl Position {
    /// The position with these cells, on lines numbered below `lines`.
    /// `None` if it plainly has no solution.
    pub(super) fn new(cells: Vec<Cell>, needed: usize, lines: usize) -> Option<Self> {
        Self { cells, needed, lengths: Vec::new(), weights: vec![1.0; lines], queens: Vec::new() }
            .settle(&[])
    }

    /// How many queens it lacks.
    pub(super) fn missing(&self) -> usize {
        self.needed / 2
    }

    /// About what it costs to weigh, in moves of the inner search.
    pub(super) fn work(&self) -> usize {
        self.cells.len().saturating_mul(32)
    }

    /// Whether a few passes over it take long enough to watch the limits in between.
    pub(super) fn is_large(&self) -> bool {
        self.cells.len() > 10_000
    }

    /// The cells on a needed line, by index.
    pub(super) fn cells_on(&self, line: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell].lines()[..2].contains(&line))
    }

    /// The squares of the [best line](Self::best_line), one of which takes a queen.
    pub(super) fn branches(&self) -> Vec<Square> {
        self.cells_on(self.best_line()).map(|cell| self.cells[cell].square).collect()
    }

    /// The needed line to branch on: one with few cells, each of which leaves little to search.
    pub(super) fn best_line(&self) -> usize {
        least_at(&self.work_by_line())
    }

    /// For each needed line, a guess at the work of trying all its cells, in no particular unit.
    pub(super) fn work_by_line(&self) -> Vec<f32> {
        // Losing a cell matters more to a short row or column than to a long one.
        let mut losses = vec![0.0; self.lengths.len()];
        for lines in self.cells.iter().map(Cell::lines) {
            let loss = 1.0 / self.lengths[lines[0]] as f32 + 1.0 / self.lengths[lines[1]] as f32;
            for &line in lines.iter() {
                losses[line] += loss;
            }
        }
        let mut work = vec![0.0; self.needed];
        for lines in self.cells.iter().map(Cell::lines) {
            // The half and the cube were found by counting moves.
            let [row, column, rising, falling] = lines.map(|line| losses[line]);
            let loss = 0.5 * (row + column) + rising + falling;
            for &line in lines[..2].iter() {
                work[line] += 1.0 / (loss * loss * loss);
            }
        }
        work
    }

    /// Places these queens and all that they force. `None` if a row or column runs out of cells.
    pub(super) fn settle(mut self, queens: &[Square]) -> Option<Self> {
        let mut taken = vec![false; self.weights.len()];
        let mut chosen = Vec::new();
        for queen in queens {
            let index = self.cells.binary_search_by_key(queen, |cell| cell.square).ok()?;
            chosen.push(self.cells[index]);
        }
        loop {
            for cell in chosen.drain(..) {
                for line in cell.lines() {
                    if taken[line] {
                        return None;
                    }
                    taken[line] = true;
                }
                self.queens.push(cell.square);
            }
            self.drop_cells_on(&taken);
            self.lengths.clear();
            self.lengths.resize(taken.len(), 0);
            for line in self.cells.iter().flat_map(Cell::lines) {
                self.lengths[line] += 1;
            }
            let free = (0..self.needed).filter(|&line| !taken[line]);
            match free.map(|line| self.lengths[line]).min() {
                Some(0) => return None,
                Some(1) => {
                    chosen.extend(self.cells.iter().filter(|cell| {
                        cell.lines()[..2].iter().any(|&line| self.lengths[line] == 1)
                    }))
                }
                _ => return Some(self.renumber()),
            }
        }
    }

    /// Drops the cells that lie on a taken line.
    fn drop_cells_on(&mut self, taken: &[bool]) {
        // Unlike `retain`, this has no branch to mispredict.
        let mut kept = 0;
        for index in 0..self.cells.len() {
            let cell = self.cells[index];
            self.cells[kept] = cell;
            let is_hit = cell.lines().into_iter().fold(false, |hit, line| hit | taken[line]);
            kept += usize::from(!is_hit);
        }
        self.cells.truncate(kept);
    }

    /// Forgets the lines that have no cells.
    fn renumber(mut self) -> Self {
        let mut numbers = vec![0; self.lengths.len()];
        let mut kept = 0;
        self.needed = self.lengths[..self.needed].iter().filter(|&&length| length > 0).count();
        for (line, number) in numbers.iter_mut().enumerate() {
            *number = kept as u32;
            self.lengths[kept] = self.lengths[line];
            self.weights[kept] = self.weights[line];
            kept += usize::from(self.lengths[line] > 0);
        }
        self.lengths.truncate(kept);
        self.weights.truncate(kept);
        for cell in &mut self.cells {
            cell.lines = cell.lines().map(|line| numbers[line]);
        }
        self
    }
}

/// A position kept for later. A large one is kept as an ancestor and the queens placed since, so
/// that a whole path of them takes only a few times the memory of the first.
#[derive(Clone, Debug)]
pub(super) struct Saved {
    ancestor: Arc<Position>,
    queens: Vec<Square>,
}

impl Saved {
    pub(super) fn new(position: Position) -> Self {
        Self { ancestor: Arc::new(position), queens: Vec::new() }
    }

    /// The position after one more queen.
    pub(super) fn with(&self, queen: Square) -> Self {
        let mut next = self.clone();
        next.queens.push(queen);
        next
    }

    /// `None` if the position plainly has no solution.
    pub(super) fn restore(&self) -> Option<Position> {
        Position::clone(&self.ancestor).settle(&self.queens)
    }

    /// Keeps the restored position in place of the recipe for it, if that is worth the memory.
    pub(super) fn update(self, mut restored: Position) -> Self {
        const SMALL: usize = 8_192;
        if restored.cells.len() > SMALL.max(self.ancestor.cells.len() / 2) {
            return self;
        }
        restored.cells.shrink_to_fit();
        Self::new(restored)
    }
}

/// The index of the least value.
pub(super) fn least_at(values: &[f32]) -> usize {
    (0..values.len()).min_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}

/// The solution that these two sets of queens make together.
pub(super) fn join(placed: &[Square], found: &[Square]) -> Solution {
    let mut columns = vec![0; placed.len() + found.len()];
    for queen in placed.iter().chain(found) {
        columns[queen.row as usize] = queen.column;
    }
    Solution::trusted(columns)
}
