//! Whether even fractions of queens fit: one whole queen on each free row and column, and at most
//! one on each diagonal.
//!
//! The complete search [weighs](crate::search) each node for a few rounds, over a list of its squares.
//! This is the same iteration for a whole large board, over a table of bits, run to its end. A line
//! of price p has the weight 2⁻ᵖ, and a square holds the product of its four weights. An overfull
//! line gets dearer. If nothing fits, the prices drift apart until they prove it.

use fearless_simd::{Level, dispatch, f64x8, mask64x8, prelude::*};

use super::grid::{Crossing, Grid};
use crate::search::{Halt, Meter, log2};
use crate::solve::Direction::{self, Column, Falling, Rising, Row};
use crate::solve::open::places;
use crate::solve::{Prices, Reason};

/// Prices are whole numbers of 2⁻¹⁶, so that the proof is exact.
const UNIT: i64 = 1 << 16;
/// This keeps every product of four weights finite.
const DEAREST: i64 = 250 * UNIT;
/// Diagonals are aimed at a little less than full, which drives the prices apart sooner.
const CAPACITY: f64 = 0.997;
/// The fractions fit once a round moves the price of the average column by less than this.
const AT_REST: i64 = 8;
const ROUNDS_BETWEEN_PROOFS: u32 = 8;

/// Lines go by their [slots](Crossing), and rows by their numbers.
pub(in crate::solve) struct Fractions<'a> {
    rows: &'a Grid,
    prices: [Vec<i64>; 4],
    /// The prices after the last round, before they were carried further the way that they went.
    settled: [Vec<i64>; 4],
    weights: [Vec<f64>; 4],
    round: u32,
    /// Whether the fractions have been found to fit, so that no proof will come.
    fit: bool,
}

impl<'a> Fractions<'a> {
    /// The table must hold all the free rows, and each must have an open square.
    pub(in crate::solve) fn new(rows: &'a Grid) -> Self {
        let lengths = [1, 1, 2, 2].map(|factor| factor * rows.size as usize + 64);
        let prices = lengths.map(|length| vec![0; length]);
        let weights = lengths.map(|length| vec![1.0; length]);
        Self { rows, settled: prices.clone(), prices, weights, round: 0, fit: false }
    }

    /// Goes on for this many rounds, unless the fractions fit or are proved not to.
    pub(in crate::solve) fn refute(
        &mut self,
        rounds: u32,
        meter: &Meter,
    ) -> Result<Option<Reason>, Halt> {
        for _ in 0..rounds {
            if self.fit {
                break;
            }
            self.round += 1;
            for direction in Direction::ALL {
                meter.spend(self.rows.size as usize * (8 + self.rows.lines.len() / 16))?;
                let moved = self.balance(direction);
                let is_at_rest = moved < AT_REST * self.rows.lines.len() as i64;
                if direction == Column && self.round > ROUNDS_BETWEEN_PROOFS && is_at_rest {
                    self.fit = true;
                }
            }
            if self.round.is_multiple_of(ROUNDS_BETWEEN_PROOFS)
                && let Some(prices) = self.proof(meter)?
            {
                return Ok(Some(Reason::Prices(prices)));
            }
            for direction in [Column, Rising, Falling] {
                self.carry_on(direction);
            }
        }
        Ok(None)
    }

    /// Gives each line of one direction the price that fills it, and returns how far they moved.
    fn balance(&mut self, direction: Direction) -> i64 {
        let mut loads = vec![0.0; self.weights[direction as usize].len()];
        dispatch!(Level::new(), simd => self.add_loads(simd, direction, &mut loads));
        let capacity = if matches!(direction, Row | Column) { 1.0 } else { CAPACITY };
        let mut moved = 0;
        for (slot, load) in loads.into_iter().enumerate().filter(|&(_, load)| load > 0.0) {
            let change = log2(load / capacity);
            self.set_price(direction, slot, self.prices[direction as usize][slot] + change);
            moved += change.abs();
        }
        moved
    }

    #[inline(always)]
    fn add_loads<S: Simd>(&self, simd: S, direction: Direction, loads: &mut [f64]) {
        let zero = f64x8::splat(simd, 0.0);
        for (index, &row) in self.rows.lines.iter().enumerate() {
            let first = Direction::ALL.map(|to| self.first_slot(index, to));
            let weight = self.weights[0][row as usize];
            let mut sum = zero;
            for (word, &bits) in self.rows.line(index).iter().enumerate() {
                if bits == 0 {
                    continue;
                }
                let span = |kind: usize| first[kind] + 64 * word..first[kind] + 64 * word + 64;
                let [a, b, c] = [1, 2, 3].map(|kind| &self.weights[kind][span(kind)]);
                let loads = &mut loads[span(direction as usize)];
                for at in (0..64).step_by(8) {
                    let product = f64x8::from_slice(simd, &a[at..at + 8])
                        * f64x8::from_slice(simd, &b[at..at + 8])
                        * f64x8::from_slice(simd, &c[at..at + 8]);
                    let held =
                        mask64x8::from_bitmask(simd, bits >> at).select(product * weight, zero);
                    if direction == Row {
                        sum += held;
                    } else {
                        let load = &mut loads[at..at + 8];
                        (f64x8::from_slice(simd, load) + held).store_slice(load);
                    }
                }
            }
            if direction == Row {
                // In a fixed order, so that it rounds alike on every machine.
                loads[row as usize] = sum.as_slice().iter().sum();
            }
        }
    }

    fn first_slot(&self, index: usize, to: Direction) -> usize {
        Crossing { grid: self.rows, to }.first_slot(index) as usize
    }

    /// Momentum, after Nesterov (1983). Near the edge of the possible it saves most of the rounds.
    fn carry_on(&mut self, direction: Direction) {
        let kind = direction as usize;
        let round = i64::from(self.round);
        for slot in 0..self.prices[kind].len() {
            let price = self.prices[kind][slot];
            let step = price - self.settled[kind][slot];
            self.settled[kind][slot] = price;
            self.set_price(direction, slot, price + step * (round - 1) / (round + 2));
        }
    }

    fn set_price(&mut self, direction: Direction, slot: usize, price: i64) {
        let cheapest = if matches!(direction, Row | Column) { -DEAREST } else { 0 };
        let price = price.clamp(cheapest, DEAREST);
        self.prices[direction as usize][slot] = price;
        self.weights[direction as usize][slot] = exp2(-price);
    }

    /// Prices each row so that its cheapest open square costs 0, and sees whether that is a proof.
    fn proof(&self, meter: &Meter) -> Result<Option<Prices>, Halt> {
        let size = self.rows.size as usize;
        let [_, columns, rising, falling] = &self.prices;
        let mut rows = vec![0; size];
        for (index, &row) in self.rows.lines.iter().enumerate() {
            if index % 64 == 63 {
                meter.spend(16 * self.rows.length(index))?;
            }
            let rising = &rising[self.first_slot(index, Rising)..];
            let falling = &falling[self.first_slot(index, Falling)..];
            let cost = |at: u32| columns[at as usize] + rising[at as usize] + falling[at as usize];
            rows[row as usize] =
                -places(self.rows.line(index)).map(cost).fold(4 * DEAREST, i64::min);
        }
        let falling = falling[..2 * size - 1].iter().rev().copied().collect();
        let prices = [rows, columns[..size].to_vec(), rising[..2 * size - 1].to_vec(), falling];
        let total: i64 = prices.iter().flatten().sum();
        Ok(if total < 0 { Some(Prices(prices)) } else { None })
    }
}

/// To about four decimals, from + and × alone, which round alike on every machine.
fn exp2(power: i64) -> f64 {
    let f = power.rem_euclid(UNIT) as f64 / UNIT as f64;
    let whole = f64::from_bits(((power.div_euclid(UNIT) + 1_023) as u64) << 52);
    whole * (1.0 + f * (0.6956 + f * (0.2262 + f * 0.0782)))
}
