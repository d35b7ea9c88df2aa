//! Where queens tend to stand, and what that says of a half-filled board.
//!
//! Treat the lines as independent. The chance of a queen on a square is then a product with one
//! factor for each of its four lines. A row's or a column's factor makes its chances add up to 1.
//! A diagonal's factor is the chance that it stays empty. (This is the Bethe approximation.)

use std::ops::Range;

use super::ending;
use crate::search::limits::{Halt, Limits};
use crate::search::position::{Cell, Position};

/// The factors have settled well enough after this many rounds.
const ROUNDS: usize = 24;
/// No factor is taken below this or above its inverse, so that no square's chance is lost in rounding.
const LEAST: f32 = 0.02;

pub(super) struct Guide {
    pub(super) root: Position,
    /// For each row in the order in which they are filled, its cells in the root.
    pub(super) rows: Vec<Range<usize>>,
    /// The places in `rows` that are filled between two selections. The ending takes the rest.
    pub(super) stages: Vec<Range<usize>>,
    factors: Vec<f32>,
}

/// What each line is worth once some rows are filled.
pub(super) struct Outlook {
    /// A queen of the next rows is drawn in proportion to the product of these for her lines.
    pub(super) factors: Vec<f32>,
    /// What to add to the logarithm of a board's promise for each line that it has taken.
    pub(super) bonuses: Vec<f32>,
}

impl Guide {
    pub(super) fn new(root: Position, limits: &Limits) -> Result<Self, Halt> {
        let factors = fit(&root, limits)?;
        let mut rows = Vec::new();
        let mut start = 0;
        for &length in &root.lengths[..root.missing()] {
            rows.push(start..start + length as usize);
            start += length as usize;
        }
        // A row with a large factor has little room, and must not be left for the end.
        let factor = |row: &Range<usize>| factors[root.cells[row.start].lines()[0]];
        rows.sort_by(|a, b| factor(b).total_cmp(&factor(a)));
        let mut guide = Self { root, rows, stages: Vec::new(), factors };
        guide.stages = guide.plan_stages();
        Ok(guide)
    }

    pub(super) fn cells(&self, place: usize) -> &[Cell] {
        &self.root.cells[self.rows[place].clone()]
    }

    /// Adds to each line's chance of being taken what these rows contribute.
    pub(super) fn fill(&self, places: Range<usize>, taken: &mut [f32]) {
        for cell in places.flat_map(|place| self.cells(place)) {
            let chance = product(&self.factors, cell);
            for line in cell.lines() {
                taken[line] += chance;
            }
        }
    }

    /// `taken` is each line's chance of being taken by now.
    pub(super) fn outlook(&self, taken: &[f32]) -> Outlook {
        let mut outlook = Outlook { factors: Vec::new(), bonuses: Vec::new() };
        for (line, (&factor, &taken)) in self.factors.iter().zip(taken).enumerate() {
            let given_free = factor / (1.0 - taken).max(LEAST);
            let is_diagonal = line >= self.root.needed;
            let factor = given_free.clamp(LEAST, if is_diagonal { 1.0 } else { 1.0 / LEAST });
            // Taking a line should cost a board just its factor. The sums of the later rows already
            // lose the queens expected on it, which is 1 − factor on a diagonal.
            let already_lost = if is_diagonal { 1.0 - factor } else { 1.0 };
            outlook.factors.push(factor);
            outlook.bonuses.push(factor.ln() + already_lost);
        }
        outlook
    }

    /// Boards drift apart faster as the rows run out, so the stages grow shorter.
    fn plan_stages(&self) -> Vec<Range<usize>> {
        let rows = self.rows.len();
        let mut taken = vec![0.0; self.factors.len()];
        let mut stages = Vec::new();
        let mut filled = 0;
        while !ending::can_take(rows - filled, self.open_squares(filled, &taken)) {
            let left = rows - filled;
            let length = (left / 16 + left * left / (4 * rows)).max(1);
            stages.push(filled..filled + length);
            self.fill(filled..filled + length, &mut taken);
            filled += length;
        }
        stages
    }

    /// How many squares are expected to be open in the rows after the first `filled`.
    fn open_squares(&self, filled: usize, taken: &[f32]) -> f32 {
        let is_open = |cell: &Cell| -> f32 {
            cell.lines().into_iter().map(|line| (1.0 - taken[line]).max(0.0)).product()
        };
        let in_row = |place| self.cells(place).iter().map(is_open).sum::<f32>();
        (filled..self.rows.len()).map(in_row).sum()
    }
}

fn product(factors: &[f32], cell: &Cell) -> f32 {
    cell.lines().into_iter().map(|line| factors[line]).product()
}

/// Sets the factors of one direction at a time to fit all the others, and ends with the rows.
fn fit(root: &Position, limits: &Limits) -> Result<Vec<f32>, Halt> {
    let rows = root.missing();
    let mut factors = vec![1.0; root.lengths.len()];
    // By their places in a cell's lines: the rows, and in each round diagonals, columns and rows.
    let directions = [0].into_iter().chain([2, 3, 1, 0].into_iter().cycle().take(4 * ROUNDS));
    for direction in directions {
        limits.check()?;
        let mut sums = vec![0.0; factors.len()];
        for cell in &root.cells {
            sums[cell.lines()[direction]] += product(&factors, cell);
        }
        for (line, sum) in sums.into_iter().enumerate().filter(|&(_, sum)| sum > 0.0) {
            let others = sum / factors[line];
            factors[line] = if line < rows {
                1.0 / others
            } else if line < root.needed {
                (1.0 / others).clamp(LEAST, 1.0 / LEAST)
            } else {
                (1.0 / (1.0 + others)).max(LEAST)
            };
        }
    }
    Ok(factors)
}
