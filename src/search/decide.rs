//! Finding one solution, or proving that there is none.

use super::lanes::Lanes;
use super::limits::{Halt, Limits, Meter};
use super::matching::has_matching;
use super::position::{Position, join};
use super::reduce::{cells_between, reduce};
use super::tree::{Choice, Visit, explore};
use super::weigh::{CAPACITY, log2, weigh};
use crate::ground::Random;
use crate::{Puzzle, Solution, Square};

/// A position is left to the inner search once that is expected to take no more moves than this.
/// Tests take few, so that their small boards reach the outer tree too.
const LEAF_MOVES: usize = if cfg!(test) { 20 } else { 150_000 };

/// One solution, the same on any machine and any number of threads, or `None` if there is none.
/// A seed makes it a random one.
pub(crate) fn find(
    puzzle: &Puzzle,
    seed: Option<u64>,
    meter: &Meter,
) -> Result<Option<Solution>, Halt> {
    let Some(root) = reduce(puzzle, &meter.limits)? else {
        meter.add_nodes(1);
        return Ok(None);
    };
    Ok(complete(root, seed, meter)?.map(|queens| join(puzzle.placed(), &queens)))
}

/// Whether these rows, as many columns and the open squares between them have room for their queens.
pub(crate) fn can_fill(
    size: u32,
    rows: &[u32],
    columns: &[u32],
    is_open: impl FnMut(Square) -> bool,
    meter: &Meter,
) -> Result<bool, Halt> {
    let cells = cells_between(size, rows, columns, is_open, &meter.limits)?;
    let Some(root) = cells.into_position() else {
        meter.add_nodes(1);
        return Ok(false);
    };
    Ok(complete(root, None, meter)?.is_some())
}

/// All the queens that the search places for one solution of the position, if it has any.
pub(super) fn complete(
    root: Position,
    seed: Option<u64>,
    meter: &Meter,
) -> Result<Option<Vec<Square>>, Halt> {
    let metered = |position: Position, lanes: &mut Lanes| {
        meter.spend(position.work())?;
        let visit = visit(position, seed, lanes, &meter.limits)?;
        let moves = lanes.take_moves();
        meter.add_nodes(1 + moves);
        meter.spend(moves as usize)?;
        Ok(visit)
    };
    Ok(explore(root, &meter.limits, &|_| (), &metered)?.found)
}

fn visit(
    mut position: Position,
    seed: Option<u64>,
    lanes: &mut Lanes,
    limits: &Limits,
) -> Result<Visit, Halt> {
    let random = seed.map(|seed| Random::new(seed ^ (position.cells.len() as u64) << 32));
    if !has_matching(&position, limits)? {
        return Ok(Visit::Counted(0));
    }
    let Some(chances) = weigh(&mut position, CAPACITY, limits)? else {
        return Ok(Visit::Counted(0));
    };
    let enough = if random.is_some() { usize::MAX } else { 1 };
    match lanes.solutions(&position, enough, LEAF_MOVES) {
        Some(found) if found.is_empty() => return Ok(Visit::Counted(0)),
        Some(mut found) => {
            let pick = random.map_or(0, |mut random| random.below(found.len() as u64));
            return Ok(Visit::Found(found.swap_remove(pick as usize)));
        }
        None => {}
    }
    let choices = choices(&position, chances, random);
    Ok(Visit::Split(position, choices))
}

/// The cells of the best line, the likeliest to hold its queen first.
fn choices(position: &Position, mut chances: Vec<f32>, mut random: Option<Random>) -> Vec<Choice> {
    let mut cells: Vec<_> = position.cells_on(position.best_line()).collect();
    if let Some(random) = &mut random {
        // A cell comes first with a probability near its chance.
        for &cell in cells.iter() {
            chances[cell] /= 1.0 + random.below(1 << 20) as f32;
        }
    }
    cells.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    // The tree tries the paths of least doubt first, so one early mistake does not hold it for long.
    let choice = |&cell: &usize| {
        let halvings = (log2(chances[cells[0]].into()) - log2(chances[cell].into())).max(0) >> 16;
        let doubt = if cell == cells[0] { 0 } else { 1 + halvings as u32 };
        Choice { square: position.cells[cell].square, doubt }
    };
    cells.iter().map(choice).collect()
}
