//! How likely a reading is to be the program's board.

use std::collections::HashSet;

use super::layout::Layout;
use super::reading::Reading;
use crate::Square;
use crate::debug::record::Record;
use crate::debug::search::{Change, Search, first_attack, is_part_of, key};

// The points for one arrival at a position.
const JUMP_POINTS: i64 = -1;
const NEW_ATTACKED_POINTS: i64 = 1;
const NEW_SAFE_POINTS: i64 = 3;
const NEW_SOLUTION_POINTS: i64 = 10;
const GAP_POINTS: i64 = -3;
/// Of the readings that show only boards, one whose boards are all full counts this many times.
const ALWAYS_FULL_WEIGHT: usize = 100;

/// How well a reading does, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// It shows boards, but not how the search comes to them.
    Boards,
    /// It shows the search, but no one variable holds it.
    Inferred,
    Search,
}

/// Merit comes first, and points decide between equals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    merit: Merit,
    points: i64,
}

/// What the positions of a search add up to.
struct Tally {
    points: i64,
    /// How many different positions there are.
    different: usize,
    /// How many of those have several queens and no attack.
    safe: usize,
    most_queens: usize,
}

impl Tally {
    /// `None` if the board never changes.
    fn of(reading: &Reading, search: &Search) -> Option<Self> {
        let mut seen = HashSet::new();
        let mut points = 0;
        let mut safe = 0;
        for step in search.arrivals() {
            let is_safe = first_attack(&step.queens).is_none();
            let is_new = seen.insert(key(&step.queens));
            if is_new && is_safe && step.queens.len() > 1 {
                safe += 1;
            }
            points += if step.change == Change::Jump {
                JUMP_POINTS
            } else if !is_new {
                0
            } else if !is_safe {
                NEW_ATTACKED_POINTS
            } else if search.is_full(step) {
                NEW_SOLUTION_POINTS
            } else {
                NEW_SAFE_POINTS
            };
            // If a list is read from the wrong base, some of its queens fall off the board.
            if reading.is_list() && has_gaps(&step.queens, search.size) {
                points += GAP_POINTS;
            }
        }
        let most_queens = search.moves.iter().map(|step| step.queens.len()).max()?;
        Some(Self { points, different: seen.len(), safe, most_queens })
    }
}

impl Score {
    /// `None` if this is not the board. `under_way` is when a search that calls itself is three
    /// calls deep.
    pub fn of(reading: &Reading, search: &Search, under_way: Option<usize>) -> Option<Self> {
        let tally = Tally::of(reading, search)?;
        let counts_from_1 = reading.is_list() && reading.base() == 1;
        if counts_from_1 && !may_count_from_1(search, &tally) {
            return None;
        }
        let is_in_step = match under_way {
            // A grid of attacked squares has many more marks by then.
            Some(moment) => search.moves[0].moment <= moment && search.position(moment).len() <= 3,
            // Otherwise it may be a copy that is made of each solution, to print it.
            None => !only_builds_solutions(search),
        };
        let starts_small = search.moves[0].queens.len() == 1;
        if search.is_stepwise() && is_in_step && starts_small {
            Self::of_search(reading, &tally)
        } else {
            Self::of_boards(reading, search, &tally)
        }
    }

    fn of_search(reading: &Reading, tally: &Tally) -> Option<Self> {
        let is_inferred = matches!(reading, Reading::Calls(_));
        if tally.most_queens > 1 {
            let merit = if is_inferred { Merit::Inferred } else { Merit::Search };
            return Some(Self { merit, points: tally.points });
        }
        // A single queen is weak evidence. In a list, she must at least move about.
        let moves_about = !is_inferred && tally.different > 1;
        if reading.is_list() && !moves_about {
            return None;
        }
        Some(Self { merit: Merit::Boards, points: tally.points })
    }

    fn of_boards(reading: &Reading, search: &Search, tally: &Tally) -> Option<Self> {
        let size = search.size as usize;
        let is_always_full = search.arrivals().all(|step| search.is_full(step));
        let shows_full_boards = is_always_full && tally.different > 2;
        let shows_boards = shows_full_boards || tally.safe > 2;
        let is_inferred = matches!(reading, Reading::Calls(_));
        if !shows_boards || is_inferred || tally.most_queens > size {
            return None;
        }
        let weight = if is_always_full { ALWAYS_FULL_WEIGHT } else { 1 };
        let solutions = search.different_solutions().len();
        let points = weight * (tally.different + 2 * tally.safe + size * solutions);
        Some(Self { merit: Merit::Boards, points: points as i64 })
    }

    /// For a list that only ever gets a 0, between a function's first call and its second.
    /// That is all there is to see of a search that gives up at its first attacked square.
    pub fn of_lone_queen(reading: &Reading, search: &Search, record: &Record) -> Option<Self> {
        let plain = Layout::Columns { first: 0, base: 0, is_reversed: false };
        let is_plain = matches!(reading, Reading::Whole(_, layout) if *layout == plain);
        if !is_plain || search.arrivals().count() != 1 {
            return None;
        }
        let deeper = (0..record.calls.len()).find(|&call| record.depth(call) == 1)?;
        let caller = record.calls[deeper].parent?;
        let queens = |call: usize| search.position(record.calls[call].start);
        let comes_between = queens(caller).is_empty() && queens(deeper) == [Square::new(0, 0)];
        comes_between.then_some(Self { merit: Merit::Boards, points: 0 })
    }
}

/// A list that counts from 1 reaches N, or else has its 0s only in the rows still to fill.
fn may_count_from_1(search: &Search, tally: &Tally) -> bool {
    let mut queens = search.arrivals().flat_map(|step| &step.queens);
    let reaches_end = queens.any(|queen| queen.column + 1 == search.size);
    let with_gaps = search.arrivals().filter(|step| has_gaps(&step.queens, search.size)).count();
    let has_few_gaps = 4 * with_gaps <= tally.different;
    reaches_end || has_few_gaps
}

/// Whether every position is part of a solution that is reached. At N = 5 that happens by luck.
fn only_builds_solutions(search: &Search) -> bool {
    let solutions = search.different_solutions();
    let is_part = |queens| solutions.iter().any(|&solution| is_part_of(key(queens), solution));
    search.size != 5 && search.arrivals().all(|step| is_part(&step.queens))
}

/// Whether the queens are not in the first rows, nor in the last.
fn has_gaps(queens: &[Square], size: u32) -> bool {
    let count = queens.len() as u32;
    queens.iter().any(|it| it.row >= count) && queens.iter().any(|it| it.row + count < size)
}
