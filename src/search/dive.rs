//! A quick try at a large position, which may find a solution but proves nothing.
//!
//! The tree weighs the lines again after every queen, and on a large board that takes minutes.
//! A dive puts many queens on their likeliest squares after each weighing, and never takes one back.

use super::decide::complete;
use super::limits::{Halt, Meter};
use super::position::{Position, join};
use super::reduce::reduce;
use super::weigh::weigh;
use crate::ground::Random;
use crate::{Puzzle, Solution, Square};

/// Once no more queens than this are missing, the tree takes over, with this much work.
pub(crate) const DIVE_FLOOR: usize = 150;
const ALLOWANCE: u64 = 40_000_000;
/// One weighing serves this part of the missing queens.
const SHARE: usize = 16;
/// Attempts take these in turn. Each way solves shapes that the others miss.
const WAYS: [Way; 4] = [
    Way { capacity: 0.98, stride: 1 },
    Way { capacity: 0.95, stride: 4 },
    Way { capacity: 0.98, stride: 4 },
    Way { capacity: 0.95, stride: 1 },
];

#[derive(Clone, Copy)]
struct Way {
    /// How full the diagonals are aimed.
    capacity: f32,
    /// With 1 it takes all of the hardest lines first, and with 4 every fourth.
    stride: usize,
}

pub(crate) fn dive(
    puzzle: &Puzzle,
    attempt: usize,
    random: &mut Random,
    meter: &Meter,
) -> Result<Option<Solution>, Halt> {
    let Way { capacity, stride } = WAYS[attempt % WAYS.len()];
    let mut next = reduce(puzzle, &meter.limits)?;
    while let Some(mut position) = next.take_if(|position| position.missing() > DIVE_FLOOR) {
        meter.spend(position.work())?;
        let Some(chances) = weigh(&mut position, capacity, &meter.limits)? else { return Ok(None) };
        let queens = likely_queens(&position, &chances, stride, random);
        next = position.settle(&queens);
    }
    let Some(position) = next else { return Ok(None) };
    let found = meter.within(ALLOWANCE, |own| complete(position, None, own))?;
    Ok(found.flatten().map(|queens| join(puzzle.placed(), &queens)))
}

/// Safe queens for the rows and columns that the tree would branch on first.
fn likely_queens(
    position: &Position,
    chances: &[f32],
    stride: usize,
    random: &mut Random,
) -> Vec<Square> {
    let work = position.work_by_line();
    let mut lines: Vec<_> = (0..position.needed).collect();
    lines.sort_by(|&a, &b| work[a].total_cmp(&work[b]));
    let lines = lines.into_iter().step_by(stride).take(position.missing() / SHARE);

    // For each of those lines its cells, with their chances shaken by a few percent.
    let mut candidates = vec![None; position.needed];
    for line in lines.clone() {
        candidates[line] = Some(Vec::new());
    }
    for (cell, &chance) in position.cells.iter().zip(chances) {
        for &line in &cell.lines()[..2] {
            if let Some(cells) = &mut candidates[line] {
                cells.push((cell, chance * (1_024 + random.below(64)) as f32));
            }
        }
    }
    let mut taken = vec![false; position.weights.len()];
    let mut queens = Vec::new();
    for line in lines {
        let cells = candidates[line].iter().flatten();
        let free = cells.filter(|(cell, _)| cell.lines().iter().all(|&line| !taken[line]));
        let Some((queen, _)) = free.max_by(|(_, a), (_, b)| a.total_cmp(b)) else { continue };
        for line in queen.lines() {
            taken[line] = true;
        }
        queens.push(queen.square);
    }
    queens
}
