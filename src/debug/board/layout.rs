//! The ways in which one value can hold a position.

use std::collections::BTreeSet;

use crate::Square;
use crate::debug::value::Value;

/// A dictionary with a larger key than this is no list of columns.
const MOST_KEY: i64 = 64;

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

impl Layout {
    /// Those worth trying on a variable that takes these values, the most usual first.
    pub fn candidates(values: &[&Value], size: u32) -> Vec<Self> {
        let mut layouts = Vec::new();
        let numbers: BTreeSet<i64> =
            values.iter().filter_map(|value| entries(value)).flatten().flatten().collect();
        let lengths: BTreeSet<usize> =
            values.iter().filter_map(|value| entries(value)).map(|list| list.len()).collect();
        // A list of 0s and 1s is one of flags, unless it grows.
        let are_flags = numbers.len() <= 2 && numbers.iter().all(|&number| number <= 1);
        if !are_flags || lengths.len() > 1 || numbers == BTreeSet::from([-1, 0]) {
            // Index 0 is a row if it changes, and the list has no entry to spare.
            let tops: BTreeSet<Option<i64>> =
                values.iter().filter_map(|value| entries(value)?.first().copied()).collect();
            let may_skip_top = tops.len() < 2 || lengths.last() > Some(&(size as usize));
            for (first, base) in [(0, 0), (0, 1), (1, 1), (1, 0)] {
                if first == 0 || may_skip_top {
                    layouts.push(Self::Columns { first, base, is_reversed: false });
                }
            }
            layouts.extend([0, 1].map(|base| Self::Columns { first: 0, base, is_reversed: true }));
        }
        layouts.extend([0, 1].map(|base| Self::Pairs { base }));

        let grids = values.iter().take(50).filter_map(|value| cells(value, size));
        let marks: BTreeSet<Value> = grids.flatten().map(|cell| cell.2).collect();
        // In a grid that counts attackers, a 2 or a 3 is no queen.
        let is_count = |mark: &&Value| {
            mark.whole().is_some_and(|it| it > 1 && marks.contains(&Value::Whole(it - 1)))
        };
        let marks = marks
            .iter()
            .filter(|mark| !is_count(mark))
            .take(12)
            .cloned()
            .map(Mark::Is)
            .chain([Mark::Positive]);
        for queen in marks {
            layouts.extend([0, 1].map(|first| Self::Grid { first, queen: queen.clone() }));
        }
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
                let marked = cells(value, size)?.into_iter().filter(|cell| queen.fits(&cell.2));
                let square = |(row, column, _)| {
                    Some(Square::new(index(row, base, size)?, index(column, base, size)?))
                };
                marked.map(square).collect()
            }
        }
    }
}

/// The row or column that a program's number stands for, if the board has it.
pub(super) fn index(number: i64, base: i64, size: u32) -> Option<u32> {
    u32::try_from(number.checked_sub(base)?).ok().filter(|&index| index < size)
}

fn pair(value: &Value) -> Option<(i64, i64)> {
    match value.sequence()? {
        // An object may have a field or two besides.
        [row, column] => Some((row.whole()?, column.whole()?)),
        [row, column, rest @ ..] if matches!(value, Value::Tuple(_)) && rest.len() == 1 => {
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
fn cells(value: &Value, size: u32) -> Option<Vec<(i64, i64, Value)>> {
    let side = size as usize;
    if let Value::Map(pairs) = value {
        let cell = |(key, cell): &(Value, Value)| {
            pair(key).map(|(row, column)| (row, column, cell.clone()))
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
    if !rows.iter().all(is_row) || rows.len() < side && !rows.iter().all(is_drawn) {
        return None;
    }
    let numbered = |(row, cells): (i64, Vec<Value>)| {
        (0..).zip(cells).map(move |(column, cell)| (row, column, cell))
    };
    Some((0..).zip(rows).flat_map(numbered).collect())
}
