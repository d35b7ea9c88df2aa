//! Weights on the lines, which point to the likely squares and prove many positions hopeless.
//!
//! Let queens be split into fractions, with one whole queen on each needed line and at most one on
//! each diagonal. The most even way to do that gives each cell the product of the weights of its
//! four lines, and Sinkhorn's iteration finds those weights: scale each kind of line in turn.
//!
//! If even fractions do not fit, the weights of the overfull diagonals sink for ever, and their
//! logarithms turn into a proof, which is a solution of the dual linear programme. The proof is
//! checked in integers, so rounding can lose one but never make one up. The second-moment law is a
//! special case.
//!
//! Only +, −, ×, ÷ and √ are used, which round alike on every machine.

use super::limits::{Halt, Limits};
use super::position::Position;

const ROUNDS: usize = 16;
/// Diagonals are aimed at a little less than full. That drives the weights of a tight position
/// apart much sooner.
pub(super) const CAPACITY: f32 = 0.95;
/// These keep every product of four weights finite.
const LIGHTEST: f32 = 1e-7;
const HEAVIEST: f32 = 1e16;

/// Improves the position's weights. Returns each cell's chance of holding a queen, or `None` if the
/// position is proved to have no solution.
pub(super) fn weigh(
    position: &mut Position,
    capacity: f32,
    limits: &Limits,
) -> Result<Option<Vec<f32>>, Halt> {
    let chances = balance(position, capacity, limits)?;
    if is_overpriced(position) {
        return Ok(None);
    }
    Ok(Some(chances))
}

fn balance(position: &mut Position, capacity: f32, limits: &Limits) -> Result<Vec<f32>, Halt> {
    let is_large = position.is_large();
    let Position { cells, weights, needed, .. } = position;
    let product = |lines: [usize; 4]| lines.iter().map(|&line| weights[line]).product();
    let mut chances: Vec<f32> = cells.iter().map(|cell| product(cell.lines())).collect();
    // First the sum of the chances on each line, then the factor that corrects it.
    let mut loads = vec![0.0; weights.len()];
    let missing = *needed / 2;
    for _ in 0..ROUNDS {
        if is_large {
            limits.check()?;
        }
        // Columns, rows, and the two kinds of diagonal, by their places in a cell's lines.
        for kind in [1, 0, 2, 3] {
            let lines = match kind {
                0 | 1 => kind * missing..(kind + 1) * missing,
                _ => *needed..weights.len(),
            };
            loads[lines.clone()].fill(0.0);
            for (cell, chance) in cells.iter().zip(&chances) {
                loads[cell.lines[kind] as usize] += chance;
            }
            for (load, weight) in loads[lines.clone()].iter_mut().zip(&mut weights[lines]) {
                let better = if kind < 2 {
                    (*weight / *load).clamp(LIGHTEST, HEAVIEST)
                } else {
                    // Overshooting, by the square root, saves rounds.
                    let ratio = capacity / *load;
                    (*weight * ratio * ratio.sqrt()).clamp(LIGHTEST, 1.0)
                };
                let better = if *load > 0.0 { better } else { *weight };
                *load = better / *weight;
                *weight = better;
            }
            for (cell, chance) in cells.iter().zip(&mut chances) {
                *chance *= loads[cell.lines[kind] as usize];
            }
        }
    }
    Ok(chances)
}

/// Gives every line a price, never negative on a diagonal, and every cell the sum of its four.
/// The queens of a solution pay for each needed line, and for no diagonal twice: so at most the sum
/// of all prices. True if the cheapest cells of the rows and columns already cost more than that.
fn is_overpriced(position: &Position) -> bool {
    let prices: Vec<i64> = position.weights.iter().map(|&weight| -log2(weight.into())).collect();
    debug_assert!(prices[position.needed..].iter().all(|&price| price >= 0));
    let cost = |lines: [usize; 4]| lines.iter().map(|&line| prices[line]).sum();
    let mut costs: Vec<i64> = position.cells.iter().map(|cell| cost(cell.lines())).collect();
    let mut budget: i64 = prices.iter().sum();
    let mut cheapest = vec![i64::MAX; position.needed];
    for kind in 0..2 {
        let lines = position.cells.iter().map(|cell| cell.lines[kind] as usize);
        for (line, &cost) in lines.clone().zip(&costs) {
            cheapest[line] = cheapest[line].min(cost);
        }
        for (line, cost) in lines.zip(&mut costs) {
            *cost -= cheapest[line];
        }
    }
    budget -= cheapest.iter().sum::<i64>();
    budget < 0
}

/// In units of 2⁻¹⁶, to about three decimals. Exactly 0 at 1, and not above 0 below that.
pub(crate) fn log2(x: f64) -> i64 {
    let exponent = x.to_bits() >> 52;
    let mantissa = x.to_bits() >> 29 & 0x7f_ffff;
    let f = mantissa as f32 / 8_388_608.0;
    let fraction = f + f * (1.0 - f) * (0.4229 - 0.1592 * f);
    ((exponent as i64 - 1_023) << 16) + (fraction * 65_536.0) as i64
}
