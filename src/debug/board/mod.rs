//! Finding the board among a program's variables.
//!
//! Every variable is read in every way that it allows. The best reading is the one that goes
//! through the most positions a queen at a time.

mod calls;
mod layout;
mod reading;
mod score;
mod stale;

use std::collections::HashSet;

use calls::Calls;
pub(super) use layout::{Layout, entries};
pub(super) use reading::Reading;
use score::Score;
use stale::StaleList;

use super::record::{Record, Variable};
use super::source::Source;

impl Reading {
    /// The best reading: of any variable, or of the one that is named.
    pub fn find(record: &Record, source: &Source, size: u32, name: Option<&str>) -> Option<Self> {
        let is_named = |variable: &Variable| name.is_none_or(|name| variable.is_called(name));
        let recursive = record.recursive_functions();
        let third_call = (0..record.calls.len()).find(|&call| record.depth(call) == 2);
        let under_way = third_call.map(|call| record.calls[call].start);
        let mut best = None;
        let mut best_score = None;
        for variable in record.variables().into_iter().filter(is_named) {
            for reading in Self::candidates(record, source, size, &variable, &recursive) {
                let Some(search) = reading.search(record, source, size) else { continue };
                let score = Score::of(&reading, &search, under_way)
                    .or_else(|| Score::of_lone_queen(&reading, &search, record));
                if score > best_score {
                    best_score = score;
                    best = Some(reading);
                }
            }
        }
        best
    }

    fn candidates(
        record: &Record,
        source: &Source,
        size: u32,
        variable: &Variable,
        recursive: &[&str],
    ) -> Vec<Self> {
        let timeline = record.timeline(variable);
        let values: Vec<_> = timeline.iter().map(|change| &record.values[change.value]).collect();
        if values.iter().all(|value| value.whole().is_some()) {
            let Some(function) = &variable.function else { return Vec::new() };
            let calls =
                |base| Calls { function: function.clone(), column: variable.name.clone(), base };
            if !recursive.contains(&function.as_str()) {
                return Vec::new();
            }
            return [0, 1]
                .into_iter()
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
            let goes_past_board = numbers.contains(&(i64::from(size) + 1));
            if numbers.contains(&-1) && numbers.contains(&0) && !goes_past_board {
                readings.retain(|reading| reading.base() == 0);
            }
        }
        readings
    }
}
