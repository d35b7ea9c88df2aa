//! Finding the board among a program's variables.
//!
//! Every variable is read in every way that it allows. The best reading is the one that goes
//! through the most positions a queen at a time.

mod calls;
mod layout;
mod stale;

use std::collections::{HashMap, HashSet};

use calls::Calls;
pub(super) use layout::{Layout, entries};
use stale::StaleList;

use super::record::{Record, Variable};
use super::search::{Change, Search, first_attack, key};
use super::source::Source;
use crate::Square;

/// Where a program keeps its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Whole(Variable, Layout),
    Stale(StaleList),
    Calls(Calls),
}

/// How well a reading does, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    /// It shows boards, but not how the search comes to them.
    Boards,
    /// It shows the search, but no one variable holds it.
    Inferred,
    Search,
}

impl Reading {
    /// The best reading: of any variable, or of the one that is named.
    pub fn find(record: &Record, source: &Source, size: u32, name: Option<&str>) -> Option<Self> {
        let is_named = |variable: &Variable| name.is_none_or(|name| variable.is_called(name));
        let recursive = record.recursive_functions();
        let third_call = (0..record.calls.len()).find(|&call| record.depth(call) == 2);
        let under_way = third_call.map(|call| record.calls[call].start);
        let mut best = None;
        for variable in record.variables().into_iter().filter(is_named) {
            for reading in Self::candidates(record, source, size, &variable, &recursive) {
                let Some(search) = reading.search(record, source, size) else { continue };
                let last_resort =
                    || reading.has_lone_queen(record, &search).then_some((Merit::Boards, 0));
                let score = reading.score(&search, under_way).or_else(last_resort);
                if score > best.as_ref().map(|(score, _)| *score) {
                    best = score.map(|score| (score, reading));
                }
            }
        }
        best.map(|(_, reading)| reading)
    }

    fn candidates(
        record: &Record,
        source: &Source,
        size: u32,
        variable: &Variable,
        recursive: &[&str],
    ) -> Vec<Self> {
        let timeline = record.timeline(variable);
        let values: Vec<_> = timeline.iter().map(|change| &record.values[change.1]).collect();
        if values.iter().all(|value| value.whole().is_some()) {
            let Some(function) = &variable.function else { return Vec::new() };
            let calls =
                |base| Calls { function: function.clone(), column: variable.name.clone(), base };
            let bases = if recursive.contains(&function.as_str()) { 0..2 } else { 0..0 };
            return bases
                .map(calls)
                .filter(|it| it.is_plausible(record, size))
                .map(Self::Calls)
                .collect();
        }
        let layouts = Layout::candidates(&values, size);
        let is_list = layouts.iter().any(|layout| matches!(layout, Layout::Columns { .. }));
        let mut readings: Vec<Self> =
            layouts.into_iter().map(|layout| Self::Whole(variable.clone(), layout)).collect();
        if is_list {
            let stale = StaleList::candidates(record, source, variable, size);
            readings.extend(stale.into_iter().map(Self::Stale));
            // Where −1 marks an empty row, 0 is a column.
            let numbers = values.iter().filter_map(|value| entries(value)).flatten();
            let numbers: HashSet<i64> = numbers.flatten().collect();
            if numbers.contains(&-1)
                && numbers.contains(&0)
                && !numbers.contains(&(i64::from(size) + 1))
            {
                readings.retain(|reading| reading.base() == 0);
            }
        }
        readings
    }

    /// `None` if too much of the run cannot be read in this way.
    pub fn search(&self, record: &Record, source: &Source, size: u32) -> Option<Search> {
        let positions = match self {
            Self::Stale(list) => list.positions(record, source, size),
            Self::Calls(calls) => calls.positions(record, size)?,
            Self::Whole(variable, layout) => {
                let timeline = record.timeline(variable);
                let mut read = HashMap::new();
                let mut positions = Vec::new();
                let mut unread = 0;
                for &(moment, value) in &timeline {
                    let read = read.entry(value);
                    match read.or_insert_with(|| layout.read(&record.values[value], size)) {
                        Some(queens) => positions.push((moment, queens.clone())),
                        // It may not have been made yet.
                        None if positions.is_empty() && unread < 2 * size => unread += 1,
                        None => return None,
                    }
                }
                // Filling a new list with its mark for an empty row is no part of the search.
                let shrinks = |pair: &[(usize, Vec<_>)]| pair[1].1.len() < pair[0].1.len();
                let filling = positions.windows(2).take_while(|pair| shrinks(pair)).count();
                if filling > 0 && positions[filling].1.is_empty() {
                    positions.drain(..filling);
                }
                positions
            }
        };
        Some(Search::new(size, positions))
    }

    /// `under_way` is when a search that calls itself is three calls deep.
    fn score(&self, search: &Search, under_way: Option<usize>) -> Option<(Merit, i64)> {
        let mut seen = HashSet::new();
        let mut points = 0;
        let mut safe = 0;
        for step in search.arrivals() {
            let is_safe = first_attack(&step.queens).is_none();
            let is_new = seen.insert(key(&step.queens));
            safe += usize::from(is_new && is_safe && step.queens.len() > 1);
            points += match (step.change, is_new, is_safe) {
                (Change::Jump, ..) => -1,
                (_, false, _) => 0,
                (_, true, false) => 1,
                (_, true, true) if search.is_full(step) => 10,
                (_, true, true) => 3,
            };
            // If a list is read from the wrong base, some of its queens fall off the board.
            if self.is_list() && has_gaps(&step.queens, search.size) {
                points -= 3;
            }
        }
        let size = search.size as usize;
        let most = search.moves.iter().map(|step| step.queens.len()).max()?;
        // A list that counts from 1 reaches N, or else has its 0s only in the rows still to fill.
        let with_gaps = search.arrivals().filter(|step| has_gaps(&step.queens, search.size));
        let reaches_end =
            search.arrivals().flat_map(|step| &step.queens).any(|it| it.column + 1 == search.size);
        if self.is_list() && self.base() == 1 && !reaches_end && 4 * with_gaps.count() > seen.len()
        {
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
            let is_inferred = matches!(self, Self::Calls(_));
            let is_telling = most > 1 || !self.is_list() || !is_inferred && seen.len() > 1;
            let merit = if is_inferred { Merit::Inferred } else { Merit::Search };
            // A single queen that moves about is weak evidence.
            let merit = if most > 1 { merit } else { Merit::Boards };
            return is_telling.then_some((merit, points));
        }
        let is_always_full = search.arrivals().all(|step| step.queens.len() == size);
        let shows_boards = is_always_full && seen.len() > 2 || safe > 2;
        let is_variable = !matches!(self, Self::Calls(_));
        let weight = if is_always_full { 100 } else { 1 };
        let points = weight * (seen.len() + 2 * safe + size * search.different_solutions().len());
        (shows_boards && is_variable && most <= size).then_some((Merit::Boards, points as i64))
    }

    /// Whether it is a list that only ever gets a 0, between a function's first call and its second.
    /// That is all there is to see of a search that gives up at its first attacked square.
    fn has_lone_queen(&self, record: &Record, search: &Search) -> bool {
        let plain = Layout::Columns { first: 0, base: 0, is_reversed: false };
        let is_plain = matches!(self, Self::Whole(_, layout) if *layout == plain);
        if !is_plain || search.arrivals().count() != 1 {
            return false;
        }
        let Some(deeper) = (0..record.calls.len()).find(|&call| record.depth(call) == 1) else {
            return false;
        };
        let queens = |call: usize| search.position(record.calls[call].start);
        queens(deeper) == [Square::new(0, 0)]
            && record.calls[deeper].parent.is_some_and(|caller| queens(caller).is_empty())
    }

    /// The variable, as the program calls it.
    pub fn name(&self) -> &str {
        match self {
            Self::Whole(variable, _) => &variable.name,
            Self::Stale(stale) => &stale.list.name,
            Self::Calls(calls) => &calls.column,
        }
    }

    /// What the program calls the first column.
    pub fn base(&self) -> i64 {
        match self {
            Self::Whole(_, layout) => layout.base(),
            Self::Stale(stale) => stale.base,
            Self::Calls(calls) => calls.base,
        }
    }

    /// The variable and the index of its top row, if it is a list that is filled from there.
    pub fn list_from_top(&self) -> Option<(&Variable, usize)> {
        match self {
            Self::Whole(list, Layout::Columns { first, is_reversed: false, .. }) => {
                Some((list, *first))
            }
            Self::Stale(stale) if !stale.is_backwards => Some((&stale.list, stale.first as usize)),
            _ => None,
        }
    }

    /// Whether it gives one number for each line, and so cannot show if the lines are rows.
    pub fn is_list(&self) -> bool {
        !matches!(self, Self::Whole(_, Layout::Pairs { .. } | Layout::Grid { .. }))
    }
}

/// Whether every position is part of a solution that is reached. At N = 5 that happens by luck.
fn only_builds_solutions(search: &Search) -> bool {
    let solutions = search.different_solutions();
    let is_part = |queens| solutions.iter().any(|solution| key(queens) & !solution == 0);
    search.size != 5 && search.arrivals().all(|step| is_part(&step.queens))
}

/// Whether the queens are not in the first rows, nor in the last.
fn has_gaps(queens: &[Square], size: u32) -> bool {
    let count = queens.len() as u32;
    queens.iter().any(|it| it.row >= count) && queens.iter().any(|it| it.row + count < size)
}
