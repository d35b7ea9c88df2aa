//! The ways in which one value can hold a position.

use std::collections::BTreeSet;

use crate::Square;
use crate::debug::value::Value;

/// A dictionary with a larger key than this is no list of columns.
const MOST_KEY: i64 = 64;
/// The mark for a queen is looked for in this many of a grid's first values.
const SAMPLED_GRIDS: usize = 50;
/// No more marks than this are tried.
const MOST_MARKS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::debug) enum Layout {
    /// A column for each row, from index `first` on. Columns count from `base`.
    Columns { first: usize, base: i64, is_reversed: bool },
    /// Pairs of a row and a column.
    Pairs { base: i64 },
    /// Rows of cells, from index `first` on.
    Grid { first: usize, queen: Mark },
}

/// What a cell with a queen holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::debug) enum Mark {
    Is(Value),
    /// Any number above 0, as where the queens are numbered.
    Positive,
}

impl Mark {
    fn fits(&self, cell: &Value) -> bool {
        match self {
            Self::Is(mark) => cell == mark,
            Self::Positive => cell.whole().is_some_and(|number| number > 0),
        }
    }
}

/// One cell of a grid, by the program's own numbers.
struct Cell {
    row: i64,
    column: i64,
    value: Value,
}

impl Layout {
    /// Those worth trying on a variable that takes these values, the most usual first.
    pub fn candidates(values: &[&Value], size: u32) -> Vec<Self> {
        let mut layouts = Self::list_candidates(values, size);
        layouts.extend([0, 1].map(|base| Self::Pairs { base }));
        for queen in likely_marks(values, size) {
            layouts.extend([0, 1].map(|first| Self::Grid { first, queen: queen.clone() }));
        }
        layouts
    }

    fn list_candidates(values: &[&Value], size: u32) -> Vec<Self> {
        let lists: Vec<_> = values.iter().filter_map(|value| entries(value)).collect();
        let numbers: BTreeSet<i64> = lists.iter().flatten().flatten().copied().collect();
        let lengths: BTreeSet<usize> = lists.iter().map(Vec::len).collect();

        // A list of 0s and 1s is one of flags, unless it grows.
        let looks_like_flags = numbers.len() <= 2 && numbers.iter().all(|&number| number <= 1);
        let grows = lengths.len() > 1;
        let has_only_empty_rows_and_0 = numbers == BTreeSet::from([-1, 0]);
        if looks_like_flags && !grows && !has_only_empty_rows_and_0 {
            return Vec::new();
        }

        // Index 0 is a row if it changes, and the list has no entry to spare.
        let tops: BTreeSet<_> = lists.iter().filter_map(|list| list.first()).collect();
        let has_spare_entry = lengths.last() > Some(&(size as usize));
        let may_skip_top = tops.len() < 2 || has_spare_entry;
        let mut layouts = Vec::new();
        for (first, base) in [(0, 0), (0, 1), (1, 1), (1, 0)] {
            if first == 0 || may_skip_top {
                layouts.push(Self::Columns { first, base, is_reversed: false });
            }
        }
        layouts.extend([0, 1].map(|base| Self::Columns { first: 0, base, is_reversed: true }));
        layouts
    }

    /// What the program calls the first column.
    pub fn base(&self) -> i64 {
        match self {
            Self::Columns { base, .. } | Self::Pairs { base } => *base,
            Self::Grid { first, .. } => *first as i64,
        }
    }

    /// `None` if the value is no position in this layout.
    pub fn read(&self, value: &Value, size: u32) -> Option<Vec<Square>> {
        match self {
            Self::Columns { first, base, is_reversed } => {
                let mut entries = entries(value)?;
                if *is_reversed {
                    entries.reverse();
                }
                let mut queens = Vec::new();
                for (row, entry) in (0..size).zip(entries.into_iter().skip(*first)) {
                    // Programs mark an empty row with a number just off the board.
                    let is_near = (-1..=i64::from(size) + 1).contains(&entry.unwrap_or(-1));
                    if !is_near {
                        return None;
                    }
                    let column = entry.and_then(|entry| index(entry, *base, size));
                    queens.extend(column.map(|column| Square::new(row, column)));
                }
                Some(queens)
            }
            Self::Pairs { base } => {
                let square = |item: &Value| {
                    let (row, column) = pair(item)?;
                    Some(Square::new(index(row, *base, size)?, index(column, *base, size)?))
                };
                value.items()?.iter().filter(|item| **item != Value::Nothing).map(square).collect()
            }
            Self::Grid { first, queen } => {
                let base = *first as i64;
                let marked = cells(value, size)?.into_iter().filter(|cell| queen.fits(&cell.value));
                let square = |Cell { row, column, .. }| {
                    Some(Square::new(index(row, base, size)?, index(column, base, size)?))
                };
                marked.map(square).collect()
            }
        }
    }
}

/// What may stand for a queen, if these values are grids.
fn likely_marks(values: &[&Value], size: u32) -> Vec<Mark> {
    let grids = values.iter().take(SAMPLED_GRIDS).filter_map(|value| cells(value, size));
    let seen: BTreeSet<Value> = grids.flatten().map(|cell| cell.value).collect();
    // In a grid that counts attackers, a 2 or a 3 is no queen.
    let is_count = |mark: &Value| {
        mark.whole().is_some_and(|it| it > 1 && seen.contains(&Value::Whole(it - 1)))
    };
    let marks = seen.iter().filter(|mark| !is_count(mark)).take(MOST_MARKS);
    marks.cloned().map(Mark::Is).chain([Mark::Positive]).collect()
}

/// The row or column that a program's number stands for, if the board has it.
pub(super) fn index(number: i64, base: i64, size: u32) -> Option<u32> {
    u32::try_from(number.checked_sub(base)?).ok().filter(|&index| index < size)
}

fn pair(value: &Value) -> Option<(i64, i64)> {
    match value.sequence()? {
        [row, column] => Some((row.whole()?, column.whole()?)),
        // An object may have one field besides.
        [row, column, _] if matches!(value, Value::Tuple(_)) => {
            Some((row.whole()?, column.whole()?))
        }
        _ => None,
    }
}

/// The numbers of a list, of a dictionary by its keys, or of a text of digits.
pub(in crate::debug) fn entries(value: &Value) -> Option<Vec<Option<i64>>> {
    let entry = |item: &Value| match item {
        Value::Nothing => Some(None),
        _ => item.whole().map(Some),
    };
    match value {
        Value::Text(digits) => {
            digits.chars().map(|digit| Some(Some(i64::from(digit.to_digit(10)?)))).collect()
        }
        Value::Map(pairs) => {
            let mut entries = Vec::new();
            for (key, item) in pairs {
                let key = key.whole().filter(|key| (0..MOST_KEY).contains(key))? as usize;
                entries.resize(entries.len().max(key + 1), None);
                entries[key] = entry(item)?;
            }
            Some(entries)
        }
        _ => value.sequence()?.iter().map(entry).collect(),
    }
}

/// Each cell of a grid with its row and column. A grid is a list of rows, all its rows in one
/// list, or a dictionary by pairs.
fn cells(value: &Value, size: u32) -> Option<Vec<Cell>> {
    let side = size as usize;
    if let Value::Map(pairs) = value {
        let cell = |(key, cell): &(Value, Value)| {
            pair(key).map(|(row, column)| Cell { row, column, value: cell.clone() })
        };
        return pairs.iter().map(cell).collect();
    }
    let items = value.cells()?;
    let is_cell = |item: &Value| match item {
        Value::Text(text) => text.chars().count() == 1,
        _ => item.is_simple(),
    };
    let rows: Vec<Vec<Value>> = if items.len() == side * side && items.iter().all(is_cell) {
        items.chunks(side).map(<[Value]>::to_vec).collect()
    } else {
        items.iter().map(Value::cells).collect::<Option<_>>()?
    };
    let is_row = |row: &Vec<Value>| row.len() >= side && row.iter().all(Value::is_simple);
    // With fewer rows than the board, a row of many different numbers is a stored solution.
    let is_drawn = |row: &Vec<Value>| row.iter().collect::<BTreeSet<_>>().len() <= 2;
    let are_stored_solutions = rows.len() < side && !rows.iter().all(is_drawn);
    if !rows.iter().all(is_row) || are_stored_solutions {
        return None;
    }
    let numbered = |(row, cells): (i64, Vec<Value>)| {
        (0..).zip(cells).map(move |(column, value)| Cell { row, column, value })
    };
    Some((0..).zip(rows).flat_map(numbered).collect())
}
