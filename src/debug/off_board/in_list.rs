//! A list of columns that holds one too far, in a search of any kind.

use std::collections::HashSet;

use super::overrun::{Choice, Kind, Overrun, Suspects, base_of_too_many};
use crate::debug::board::entries;
use crate::debug::record::{Assignment, Record, Variable};
use crate::debug::value::Value;

pub(super) fn find(suspects: &Suspects, record: &Record, size: u32) -> Option<Overrun> {
    let overrun = |variable: &Variable, first: usize, may_count_from_0: bool| {
        let mut choices = choices(record, variable, first, size);
        if !may_count_from_0 && marks_for_empty(record, variable, size).contains(&0) {
            choices.retain(|choice| choice.place != 0);
        }
        let base = base_of_too_many(&choices, size)?;
        Some(Overrun { variable: variable.clone(), kind: Kind::List { first }, base })
    };
    if let Some(habits) = suspects.habits {
        let (variable, first) = habits.reading.list_from_top()?;
        return overrun(variable, first, habits.reading.base() == 0);
    }
    // A list with numbers far off the board is not taken for the board, unless something else says so.
    let is_suspect = |variable: &&Variable| match suspects.variable {
        Some(name) => variable.is_called(name),
        None => suspects.is_printed,
    };
    record.variables().iter().filter(is_suspect).find_map(|variable| overrun(variable, 0, false))
}

fn places(value: &Value, first: usize) -> Vec<Option<i64>> {
    entries(value).unwrap_or_default().into_iter().skip(first).collect()
}

/// The entries that stand while the next one is written.
pub(super) fn choices(
    record: &Record,
    variable: &Variable,
    first: usize,
    size: u32,
) -> Vec<Choice> {
    let marks = marks_for_empty(record, variable, size);
    let is_queen = |place: &i64| *place == 0 || (*place > 0 && !marks.contains(place));
    let mut choices = Vec::new();
    let mut before: Vec<Option<i64>> = Vec::new();
    let mut written_at = Vec::new();
    for Assignment { moment, value } in record.timeline(variable) {
        let now = places(&record.values[value], first);
        written_at.resize(now.len(), moment);
        for row in (0..now.len()).filter(|&row| before.get(row) != Some(&now[row])) {
            written_at[row] = moment;
            if row > 0
                && now[row].is_some_and(|place| is_queen(&place))
                && let Some(place) = now[row - 1].filter(is_queen)
            {
                choices.push(Choice { moment: written_at[row - 1], place });
            }
        }
        before = now;
    }
    choices
}

/// When the list first gets this number, unless that is its mark for an empty row.
pub(super) fn first_holding(
    record: &Record,
    variable: &Variable,
    number: i64,
    size: u32,
) -> Option<usize> {
    if marks_for_empty(record, variable, size).contains(&number) {
        return None;
    }
    let holds =
        |change: &&Assignment| places(&record.values[change.value], 0).contains(&Some(number));
    record.timeline(variable).iter().skip(1).find(holds).map(|change| change.moment)
}

/// The numbers with which the list is ever filled.
fn marks_for_empty(record: &Record, variable: &Variable, size: u32) -> HashSet<i64> {
    let mut marks = HashSet::new();
    for Assignment { value, .. } in record.timeline(variable) {
        let places = places(&record.values[value], 0);
        // One entry alone is no filling.
        for run in places.windows(size.max(2) as usize) {
            if run.iter().all(|place| *place == run[0]) {
                marks.extend(run[0]);
            }
        }
    }
    marks
}
