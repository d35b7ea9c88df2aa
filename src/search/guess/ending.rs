//! A guess at the ways to fill the last rows, where most boards die and only looking ahead helps.

use crate::ground::Random;
use crate::search::lanes::Lanes;
use crate::search::position::Position;

/// So few rows always fit the inner search.
const FEW_ROWS: usize = 31;
/// With so few open squares in a row, which line is filled next matters more than any guide.
const FEW_SQUARES: f32 = 9.0;

/// What a move of the inner search costs, and what loading a cell does.
const MOVE_WORK: u64 = 20;
const CELL_WORK: u64 = 80;

/// Whether so many rows, with so many open squares in all, are better left to the inner search.
pub(super) fn can_take(rows: usize, open_squares: f32) -> bool {
    rows <= FEW_ROWS || open_squares <= FEW_SQUARES * rows as f32
}

pub(super) struct Ending {
    /// How often the search of each position is sampled.
    samples: usize,
    lanes: Lanes,
    pub(super) work: u64,
    /// Whether any guess so far has left a part of its search out.
    pub(super) has_sampled: bool,
}

impl Ending {
    pub(super) fn new(samples: usize) -> Self {
        Self { samples, lanes: Lanes::default(), work: 0, has_sampled: false }
    }

    /// The logarithm of a guess at the position's solutions.
    pub(super) fn ln_count(&mut self, mut position: Position, random: &mut Random) -> f64 {
        let mut ln_weight = 0.0;
        while position.missing() > 0 {
            self.work += CELL_WORK * position.cells.len() as u64;
            if self.lanes.load(&position) {
                return ln_weight + self.sample(position.missing(), random).ln();
            }
            // It does not fit yet, so one random queen stands for all those of her line.
            let choices = position.branches();
            let queen = choices[random.below(choices.len() as u64) as usize];
            self.has_sampled = true;
            ln_weight += (choices.len() as f64).ln();
            match position.settle(&[queen]) {
                Some(next) => position = next,
                None => return f64::NEG_INFINITY,
            }
        }
        ln_weight
    }

    fn sample(&mut self, rows: usize, random: &mut Random) -> f64 {
        let mut sum = 0.0;
        for _ in 0..self.samples {
            let forecast = self.lanes.sample(random);
            self.work += MOVE_WORK * forecast.moves_made * rows.div_ceil(FEW_ROWS + 1) as u64;
            if forecast.is_whole {
                return forecast.solutions;
            }
            self.has_sampled = true;
            sum += forecast.solutions;
        }
        sum / self.samples as f64
    }
}
