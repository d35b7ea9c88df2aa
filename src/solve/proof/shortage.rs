//! Rows or columns that share too few other lines (Hall's theorem).
//!
//! Lines that have just enough room use it up, which closes squares to all the others. That may
//! bring a shortage to light, so the reasoning goes round until it closes nothing more.

use std::borrow::Cow;
use std::collections::HashMap;

use super::grid::{Crossing, Grid};
use super::matching::Matching;
use crate::search::{self, Bits, Halt, Meter};
use crate::solve::Direction::{self, Column, Falling, Rising, Row};
use crate::solve::open::{Open, places};
use crate::solve::{Lines, Reason, Squeeze};

/// Longer chains are of no use to a reader, and the complete search follows them faster.
const MAX_ROUNDS: usize = 8;
/// How many of the lines left out of a matching are tried for the smallest shortage.
const TRIED: usize = 16;
/// Rows that keep to their own columns get a search of their own up to this many, and this much work.
const MAX_PART: usize = 64;
const PARTS_ALLOWANCE: u64 = 100_000_000;

pub(in crate::solve) fn find(given: &Open, meter: &Meter) -> Result<Option<Reason>, Halt> {
    let mut open = Cow::Borrowed(given);
    let mut steps = Vec::new();
    let mut parts = Vec::new();
    for _ in 0..MAX_ROUNDS {
        let grids = [Grid::of(&open, Row, meter)?, Grid::of(&open, Column, meter)?];
        let mut matchings = Vec::new();
        for grid in &grids {
            for to in [grid.direction.across(), Rising, Falling] {
                matchings.push(Matching::new(Crossing { grid, to }, grid.lines.len(), meter)?);
            }
        }
        let mut squeeze = smallest_shortage(&matchings);
        if squeeze.is_none() && Grid::holds_all(given) {
            squeeze = too_few_diagonals(&grids[0], meter)?;
        }
        if let Some(squeeze) = squeeze {
            return Ok(Some(reason(given, steps, squeeze)));
        }

        let known = steps.len();
        parts.clear();
        for matching in &matchings {
            // If most rows use up as many columns, the few other columns say the same in fewer words.
            let is_straight = matches!(matching.crossing.to, Row | Column);
            let sets =
                matching.tight_sets(if is_straight { given.missing / 2 } else { usize::MAX });
            steps.extend(use_up(matching, &sets, &mut open, meter)?);
            if is_straight {
                let small = sets.iter().filter(|set| (2..=MAX_PART).contains(&set.len()));
                parts.extend(small.map(|set| matching.squeeze(set)));
            }
        }
        if steps.len() == known {
            break;
        }
    }
    if given.missing <= MAX_PART { Ok(None) } else { search_parts(&open, parts, meter) }
}

fn smallest_shortage(matchings: &[Matching]) -> Option<Squeeze> {
    let rivals = matchings.iter().flat_map(|matching| {
        matching.left_out.iter().take(TRIED).map(move |&line| (matching, matching.rivals(&[line])))
    });
    rivals.min_by_key(|(_, lines)| lines.len()).map(|(matching, lines)| matching.squeeze(&lines))
}

/// Fewer diagonals than there are free rows, on which all open squares lie (König's theorem).
fn too_few_diagonals(rows: &Grid, meter: &Meter) -> Result<Option<Squeeze>, Halt> {
    let Some(grid) = rows.rising(meter)? else { return Ok(None) };
    let matching = Matching::new(Crossing { grid: &grid, to: Falling }, rows.lines.len(), meter)?;
    if grid.lines.len() - matching.left_out.len() >= rows.lines.len() {
        return Ok(None);
    }
    let Squeeze { lines: crowded, mut room } =
        matching.squeeze(&matching.rivals(&matching.left_out));
    let others = grid.lines.iter().filter(|line| crowded.numbers.binary_search(line).is_err());
    room.insert(0, Lines::new(Rising, others.copied()));
    room.retain(|lines| !lines.numbers.is_empty());
    Ok(Some(Squeeze { lines: Lines::new(Row, rows.lines.iter().copied()), room }))
}

/// Closes the room of each set to the lines outside it, and returns the sets that closed a square.
fn use_up(
    matching: &Matching,
    sets: &[Vec<usize>],
    open: &mut Cow<Open>,
    meter: &Meter,
) -> Result<Vec<Squeeze>, Halt> {
    let crossing = matching.crossing;
    let lines = matching.crossing.grid.lines.len();
    if sets.first().is_none_or(|set| set.len() == lines) {
        return Ok(Vec::new());
    }
    let mut set_of = vec![usize::MAX; lines];
    let mut used_up = Bits::none(crossing.slots());
    for (index, set) in sets.iter().enumerate() {
        for &line in set.iter() {
            set_of[line] = index;
        }
        for slot in set.iter().filter_map(|&line| matching.slot(line)) {
            used_up.toggle(slot);
        }
    }
    let mut closes = vec![false; sets.len()];
    let mut words = Vec::new();
    for line in 0..lines {
        if line % 64 == 63 {
            meter.spend(64 * words.len())?;
        }
        let first = crossing.first_slot(line);
        let met = (first..).step_by(64).zip(crossing.grid.line(line));
        words.clear();
        words.extend(met.map(|(from, word)| word & used_up.window(from)));
        for slot in places(&words).map(|place| first + place) {
            let set = set_of[matching.owner(slot)];
            if set != set_of[line] {
                open.to_mut().block(crossing.square(line, slot));
                closes[set] = true;
            }
        }
    }
    let closing = sets.iter().zip(closes).filter(|&(_, closes)| closes);
    Ok(closing.map(|(set, _)| matching.squeeze(set)).collect())
}

/// The shortage, after only those steps that it rests on.
fn reason(given: &Open, steps: Vec<Squeeze>, squeeze: Squeeze) -> Reason {
    let after = steps_needed(given, steps, &squeeze);
    if after.is_empty()
        && let [number] = squeeze.lines.numbers[..]
    {
        return Reason::NoOpenSquare { direction: squeeze.lines.direction, number };
    }
    Reason::TooFewLines { after, squeeze }
}

/// The steps that first closed some square of the shortage's lines, or of another such step's.
fn steps_needed(given: &Open, mut steps: Vec<Squeeze>, shortage: &Squeeze) -> Vec<Squeeze> {
    if steps.is_empty() {
        return steps;
    }
    let mut steps_using = HashMap::<_, Vec<usize>>::new();
    for (index, step) in steps.iter().enumerate() {
        for &number in &step.room[0].numbers {
            steps_using.entry((step.room[0].direction, number)).or_default().push(index);
        }
    }
    let size = given.size;
    let mut words = vec![0; given.width()];
    let mut needed = vec![false; steps.len()];
    let mut need_steps_for = |step: &Squeeze, needed: &mut [bool]| {
        let Lines { direction, numbers } = &step.lines;
        for &line in numbers {
            given.read(*direction, line, &mut words);
            let squares = places(&words).map(|place| direction.square(line, place));
            for square in squares.filter(|&square| !step.room_covers(square, size)) {
                let through = Direction::ALL.map(|to| (to, to.line_through(square, size)));
                let near = through.iter().filter_map(|line| steps_using.get(line)).flatten();
                let first = near.filter(|&&index| steps[index].closes(square, size)).min();
                needed[*first.expect("some step closed the square")] = true;
            }
        }
    };
    need_steps_for(shortage, &mut needed);
    for (index, step) in steps.iter().enumerate().rev() {
        if needed[index] {
            need_steps_for(step, &mut needed);
        }
    }
    let mut needed = needed.into_iter();
    steps.retain(|_| needed.next() == Some(true));
    steps
}

/// A few rows that keep to as many columns are a small puzzle of their own, on a board of any size.
fn search_parts(open: &Open, parts: Vec<Squeeze>, meter: &Meter) -> Result<Option<Reason>, Halt> {
    let search = |meter: &Meter| {
        for Squeeze { lines, room } in parts {
            let mut rows = &lines.numbers;
            let mut columns = &room[0].numbers;
            if lines.direction == Column {
                std::mem::swap(&mut rows, &mut columns);
            }
            let before = meter.nodes();
            if !search::can_fill(open.size, rows, columns, |square| open.contains(square), meter)? {
                return Ok(Some(Reason::Search { nodes: meter.nodes() - before }));
            }
        }
        Ok(None)
    };
    Ok(meter.within(PARTS_ALLOWANCE, search)?.flatten())
}
