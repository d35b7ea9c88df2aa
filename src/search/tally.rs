//! Counting by search.

use std::time::Duration;

use web_time::Instant;

use super::fold::fold;
use super::lanes::Lanes;
use super::limits::{Halt, Limits};
use super::position::Position;
use super::reduce::reduce;
use super::tree::{Choice, Visit, explore};
use crate::ground::Random;
use crate::{Puzzle, Symmetry};

/// A position is left to the inner search once that is expected to take no more moves than this.
pub(super) const LEAF_MOVES: usize = if cfg!(test) { 20 } else { 400_000 };

/// An estimate times this many moves, in a few laps in case the thread is interrupted.
const TIMED_MOVES: usize = 16_384;
const LAPS: usize = 4;
/// The seconds that a move is taken to need where none were timed.
const USUAL_PACE: f64 = 5e-9;

/// The number of solutions. `progress` hears, roughly, what part of the work is done.
pub(crate) fn count(
    puzzle: &Puzzle,
    limits: &Limits,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<u128, Halt> {
    count_from(reduce(puzzle, limits)?, limits, progress)
}

/// The number of solutions that the symmetry maps onto themselves.
pub(crate) fn count_fixed(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    limits: &Limits,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<u128, Halt> {
    use Symmetry::{HalfTurn, Identity, QuarterTurn, ThreeQuarterTurn};
    if symmetry == Identity || puzzle.size() <= 1 {
        return count(puzzle, limits, progress);
    }
    // A queen attacks its reflection unless it stands on the axis, which has room for only one.
    if !matches!(symmetry, QuarterTurn | HalfTurn | ThreeQuarterTurn) {
        return Ok(0);
    }
    count_from(fold(puzzle, symmetry, limits)?, limits, progress)
}

fn count_from(
    root: Option<Position>,
    limits: &Limits,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<u128, Halt> {
    let Some(root) = root else { return Ok(0) };
    let visit = |position, lanes: &mut Lanes| Ok(visit(position, lanes));
    Ok(explore(root, limits, progress, &visit)?.count)
}

fn visit(position: Position, lanes: &mut Lanes) -> Visit {
    match lanes.count(&position, LEAF_MOVES) {
        Some(count) => Visit::Counted(count),
        None => split(position),
    }
}

/// Branches on the best line of a position whose solutions are all wanted.
pub(super) fn split(position: Position) -> Visit {
    let choices =
        position.branches().into_iter().map(|square| Choice { square, doubt: 0 }).collect();
    Visit::Split(position, choices)
}

/// What [`count`] would come to, give or take a factor of two or so.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Estimate {
    /// On one thread of this machine.
    pub(crate) seconds: f64,
    pub(crate) count: f64,
    /// The size of the search, which is the same on any machine.
    pub(crate) moves: f64,
}

/// Samples random paths through the search, after Knuth (1975).
pub(crate) fn estimate(puzzle: &Puzzle, limits: &Limits) -> Result<Estimate, Halt> {
    estimate_up_to(puzzle, f64::INFINITY, limits)
}

/// About how many moves a count would make. It stops looking once that is known to be above `most`.
pub(crate) fn forecast_moves(puzzle: &Puzzle, most: f64, limits: &Limits) -> Result<f64, Halt> {
    Ok(estimate_up_to(puzzle, most, limits)?.moves)
}

fn estimate_up_to(puzzle: &Puzzle, most_moves: f64, limits: &Limits) -> Result<Estimate, Halt> {
    let Some(root) = reduce(puzzle, limits)? else { return Ok(Estimate::default()) };
    let mut lanes = Lanes::default();
    let mut random = Random::new(0);
    let paths = (1_000_000 / (1 + root.cells.len() * root.missing())).clamp(1, 48);
    let mut moves = 0.0;
    let mut count = 0.0;
    let mut pace = None;
    for _ in 0..paths {
        let mut next = Some(root.clone());
        let mut weight = 1.0 / paths as f64;
        while let Some(position) = next {
            limits.check()?;
            if position.missing() == 0 {
                count += weight;
                break;
            }
            if let Some(forecast) = lanes.forecast(&position, &mut random) {
                moves += weight * forecast.moves;
                count += weight * forecast.solutions;
                if pace.is_none() && forecast.moves > TIMED_MOVES as f64 {
                    pace = seconds_a_move(&mut lanes);
                }
                break;
            }
            let choices = position.branches();
            let queen = choices[random.below(choices.len() as u64) as usize];
            // Placing a queen out here costs about one inner move for each cell.
            weight *= choices.len() as f64;
            moves += weight * position.cells.len() as f64;
            if weight.is_infinite() || moves > most_moves {
                break;
            }
            next = position.settle(&[queen]);
        }
    }
    Ok(Estimate { seconds: moves * pace.unwrap_or(USUAL_PACE), count, moves })
}

/// `None` if the search ends too soon to tell.
fn seconds_a_move(lanes: &mut Lanes) -> Option<f64> {
    let moves = TIMED_MOVES / LAPS;
    let mut best = Duration::MAX;
    for _ in 0..LAPS {
        let start = Instant::now();
        if !lanes.exercise(moves) {
            return None;
        }
        best = best.min(start.elapsed());
    }
    Some(best.as_secs_f64() / moves as f64)
}
