//! Local repair that learns which lines are scarce, for boards whose shape leaves little room.
//!
//! The queens never attack each other. A move takes a vacant row or column, puts a queen on its
//! cheapest open square, and removes the queens in the way. A square costs the prices of the three
//! other lines through it, a penalty for each queen removed, and a little noise. A line that is
//! fought over gets dearer, and a diagonal that stays empty gets cheaper. So queens that have a
//! choice leave the scarce lines to those that have none.

mod costs;
mod vacant;

use costs::{Costs, MAX_PRICE};
use fearless_simd::{Level, Simd, dispatch};
use vacant::Vacant;

use super::Direction::{self, Column, Falling, Rising, Row};
use super::Reason;
use super::found::Found;
use super::open::Open;
use crate::ground::Random;
use crate::search::{Halt, Meter};
use crate::{Puzzle, Square};

/// The most memory that it takes for each row, with the [`Open`] that it reads.
pub(super) const BYTES_A_ROW: u64 = 200;
const MOVES_BETWEEN_CHECKS: usize = 256;
const NOBODY: u32 = u32::MAX;

/// How fast prices change. They were tuned on bands, corners and discs near the edge of the possible.
#[derive(Clone, Copy)]
struct Rates {
    penalty: u16,
    straight_rise: u16,
    diagonal_rise: u16,
    diagonal_fall: u16,
}

impl Rates {
    /// Brisk at first, to find the level of the prices, and then gentle, so as not to disturb it.
    fn in_round(round: u64) -> Self {
        let faded = |rate: u64| (rate * 25 / (25 + round)).max(rate / 16) as u16;
        Self {
            penalty: 320 + faded(320),
            straight_rise: faded(64),
            diagonal_rise: faded(40),
            diagonal_fall: faded(80),
        }
    }
}

pub(super) struct WeightedRepair<'a> {
    open: &'a Open,
    columns: Vec<u32>,
    /// For each line, the row of its queen, unless that was placed.
    holders: [Vec<u32>; 4],
    prices: [Vec<u16>; 4],
    costs: Costs<'a>,
    /// The rows, then the columns.
    vacant: [Vacant; 2],
    random: Random,
    round: u64,
    rates: Rates,
}

impl<'a> WeightedRepair<'a> {
    pub(super) fn new(puzzle: &Puzzle, open: &'a Open, mut random: Random) -> Self {
        let size = open.size as usize;
        let mut columns = vec![0; size];
        for queen in puzzle.placed().iter() {
            columns[queen.row as usize] = queen.column;
        }
        let lengths = [size, size, 2 * size, 2 * size];
        Self {
            open,
            columns,
            holders: lengths.map(|length| vec![NOBODY; length]),
            prices: lengths.map(|length| vec![0; length]),
            costs: Costs::new(open, &mut random),
            vacant: [Row, Column].map(|direction| Vacant::new(size, open.free_lines(direction))),
            random,
            round: 0,
            rates: Rates::in_round(0),
        }
    }

    /// Goes on for this many rounds, each of as many moves as the puzzle lacks queens.
    pub(super) fn run(
        &mut self,
        rounds: u64,
        meter: &Meter,
        moves: &mut u64,
    ) -> Result<Option<Found>, Halt> {
        for _ in 0..rounds {
            self.begin_round();
            for done in (0..self.open.missing).step_by(MOVES_BETWEEN_CHECKS) {
                let batch = MOVES_BETWEEN_CHECKS.min(self.open.missing - done);
                meter.spend(batch * (16 + self.open.width()))?;
                let found = dispatch!(Level::new(), simd => self.make_moves(simd, batch, moves));
                if found.is_some() {
                    return Ok(found);
                }
            }
        }
        Ok(None)
    }

    fn begin_round(&mut self) {
        let open = self.open;
        self.rates = Rates::in_round(self.round);
        self.round += 1;
        for direction in Direction::ALL {
            let kind = direction as usize;
            // Rows and columns only get dearer, so they are moved back to the middle of the range.
            let total: u64 = self.prices[kind].iter().map(|&price| u64::from(price)).sum();
            let shift = (i64::from(MAX_PRICE / 2) - (total / open.missing as u64) as i64) as i16;
            for line in open.free_lines(direction) {
                let change = match direction {
                    Row | Column => shift,
                    _ if self.holders[kind][line as usize] != NOBODY => 0,
                    Rising | Falling => -self.rates.diagonal_fall.cast_signed(),
                };
                let price = &mut self.prices[kind][line as usize];
                *price = price.saturating_add_signed(change).min(MAX_PRICE);
                self.update_cost(direction, line);
            }
        }
    }

    #[inline(always)]
    fn make_moves<S: Simd>(&mut self, simd: S, batch: usize, moves: &mut u64) -> Option<Found> {
        for _ in 0..batch {
            let direction = [Row, Column][self.random.below(2) as usize];
            let number = self.vacant[direction as usize].pick(&mut self.random);
            let across = &self.vacant[direction.across() as usize];
            let Some(place) =
                self.costs.cheapest(simd, direction, number, across, &mut self.random)
            else {
                return Some(Found::Reason(Reason::NoOpenSquare { direction, number }));
            };
            self.put(direction.square(number, place));
            *moves += 1;
            if self.vacant[0].is_empty() {
                return Some(Found::Columns(std::mem::take(&mut self.columns)));
            }
        }
        None
    }

    fn put(&mut self, queen: Square) {
        for direction in Direction::ALL {
            let kind = direction as usize;
            let line = direction.line_through(queen, self.open.size);
            let row = self.holders[kind][line as usize];
            if row != NOBODY {
                let rise = match direction {
                    Row | Column => self.rates.straight_rise,
                    Rising | Falling => self.rates.diagonal_rise,
                };
                let price = &mut self.prices[kind][line as usize];
                *price = (*price + rise).min(MAX_PRICE);
                let removed = Square::new(row, self.columns[row as usize]);
                self.set_holder(removed, NOBODY);
                self.vacant[Row as usize].insert(removed.row);
                self.vacant[Column as usize].insert(removed.column);
            }
        }
        self.columns[queen.row as usize] = queen.column;
        self.set_holder(queen, queen.row);
        self.vacant[Row as usize].remove(queen.row);
        self.vacant[Column as usize].remove(queen.column);
    }

    fn set_holder(&mut self, square: Square, holder: u32) {
        for direction in Direction::ALL {
            let line = direction.line_through(square, self.open.size);
            self.holders[direction as usize][line as usize] = holder;
            self.update_cost(direction, line);
        }
    }

    #[inline]
    fn update_cost(&mut self, direction: Direction, line: u32) {
        let kind = direction as usize;
        let at = line as usize;
        let penalty = if self.holders[kind][at] == NOBODY { 0 } else { self.rates.penalty };
        self.costs.set(direction, line, self.prices[kind][at] + penalty);
    }
}
