//! One way to read a program's variables as a position.

use std::collections::HashMap;

use super::calls::Calls;
use super::layout::Layout;
use super::stale::StaleList;
use crate::Square;
use crate::debug::record::{Assignment, Record, Variable};
use crate::debug::search::Search;
use crate::debug::source::Source;

/// Where a program keeps its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::debug) enum Reading {
    /// One variable holds all of it.
    Whole(Variable, Layout),
    Stale(StaleList),
    Calls(Calls),
}

impl Reading {
    /// `None` if too much of the run cannot be read in this way.
    pub fn search(&self, record: &Record, source: &Source, size: u32) -> Option<Search> {
        let positions = match self {
            Self::Stale(list) => list.positions(record, source, size),
            Self::Calls(calls) => calls.positions(record, size)?,
            Self::Whole(variable, layout) => positions_in(record, variable, layout, size)?,
        };
        Some(Search::new(size, positions))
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

/// The positions that one variable goes through, each with its moment.
fn positions_in(
    record: &Record,
    variable: &Variable,
    layout: &Layout,
    size: u32,
) -> Option<Vec<(usize, Vec<Square>)>> {
    let mut already_read = HashMap::new();
    let mut positions = Vec::new();
    let mut unread = 0;
    for Assignment { moment, value } in record.timeline(variable) {
        let read = || layout.read(&record.values[value], size);
        match already_read.entry(value).or_insert_with(read) {
            Some(queens) => positions.push((moment, queens.clone())),
            // It may not have been made yet.
            None if positions.is_empty() && unread < 2 * size => unread += 1,
            None => return None,
        }
    }
    // Filling a new list with its mark for an empty row is no part of the search.
    let counts: Vec<usize> = positions.iter().map(|(_, queens)| queens.len()).collect();
    let filling = counts.windows(2).take_while(|pair| pair[1] < pair[0]).count();
    if filling > 0 && counts[filling] == 0 {
        positions.drain(..filling);
    }
    Some(positions)
}
