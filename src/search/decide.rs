//! Finding one solution, or proving that there is none.

use super::lanes::Lanes;
use super::limits::{Halt, Limits};
use super::matching::has_matching;
use super::position::{Position, join};
use super::reduce::reduce;
use super::tree::{Choice, Visit, explore};
use super::weigh::{log2, weigh};
use crate::ground::Random;
use crate::{Puzzle, Solution, Square};

/// A position is left to the inner search once that is expected to take no more moves than this.
const LEAF_MOVES: usize = if cfg!(test) { 20 } else { 150_000 };

/// One solution, the same on any machine and any number of threads, or `None` if there is none.
/// A seed makes it a random one.
pub(crate) fn find(
    puzzle: &Puzzle,
    seed: Option<u64>,
    limits: &Limits,
) -> Result<Option<Solution>, Halt> {
    let Some(root) = reduce(puzzle)? else { return Ok(None) };
    Ok(complete(root, seed, limits)?.map(|queens| join(puzzle.placed(), &queens)))
}

pub(super) fn complete(
    root: Position,
    seed: Option<u64>,
    limits: &Limits,
) -> Result<Option<Vec<Square>>, Halt> {
    Ok(explore(root, limits, &|_| (), &|position, lanes| visit(position, seed, lanes))?.found)
}

fn visit(mut position: Position, seed: Option<u64>, lanes: &mut Lanes) -> Visit {
    let mut random = seed.map(|seed| Random::new(seed ^ (position.cells.len() as u64) << 32));
    let chances = if has_matching(&position) { weigh(&mut position) } else { None };
    let Some(mut chances) = chances else { return Visit::Counted(0) };
    let enough = if random.is_some() { usize::MAX } else { 1 };
    match lanes.solutions(&position, enough, LEAF_MOVES) {
        Some(found) if found.is_empty() => return Visit::Counted(0),
        Some(mut found) => {
            let pick = random.map_or(0, |mut random| random.below(found.len() as u64));
            return Visit::Found(found.swap_remove(pick as usize));
        }
        None => {}
    }

    let mut cells: Vec<_> = position.cells_on(position.best_line()).collect();
    if let Some(random) = &mut random {
        // A cell comes first with a probability near its chance.
        cells.iter().for_each(|&cell| chances[cell] /= 1.0 + random.below(1 << 20) as f32);
    }
    cells.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    // The tree tries the paths of least doubt first, so one early mistake does not hold it for long.
    let choice = |&cell: &usize| {
        let halvings = (log2(chances[cells[0]]) - log2(chances[cell])).max(0) >> 16;
        let doubt = halvings as u32 + u32::from(cell != cells[0]);
        Choice { square: position.cells[cell].square, doubt }
    };
    let choices = cells.iter().map(choice).collect();
    Visit::Split(position, choices)
}
