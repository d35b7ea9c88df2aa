//! A record together with the search that it shows.

use super::board::Reading;
use super::placing::Placing;
use super::record::{Kind, Record};
use super::search::{Order, Search};
use super::source::Source;
use super::trials::{Runner, Trial};
use crate::trace::By;

/// How a program goes about its search. A board too small to show that is read with the habits
/// from a larger one.
#[derive(Clone, Debug)]
pub(super) struct Habits {
    pub reading: Reading,
    /// Whether the list's index is the column.
    pub is_transposed: bool,
    pub order: Order,
    /// As for a [`Search`].
    likely_by: Option<By>,
    pub runner: Option<Runner>,
    /// The function that calls itself to go deeper.
    pub searcher: Option<String>,
}

impl Habits {
    /// `name` is the variable to follow, if the user has chosen one.
    pub fn learn(record: &Record, source: &Source, size: u32, name: Option<&str>) -> Option<Self> {
        let reading = Reading::find(record, source, size, name)?;
        let mut search = reading.search(record, source, size)?;
        let placing = Placing::first(record, source, &search);
        search.likely_by = if reading.is_list() {
            Some(By::Rows)
        } else {
            placing.as_ref().and_then(Placing::lines_filled)
        };
        let runner = Runner::find(record, &search);
        let searcher = searcher(record, &search);

        let index = placing.and_then(|placing| placing.index_into(reading.name()));
        let is_transposed = reading.is_list() && is_of_rows(&reading, index, runner.as_ref());
        if is_transposed {
            search.transpose();
            search.likely_by = Some(By::Columns);
        }
        let order = search.order();
        Some(Self { reading, is_transposed, order, likely_by: search.likely_by, runner, searcher })
    }
}

/// A list does not say whether it is of rows or of columns, but the program's names do.
fn is_of_rows(reading: &Reading, index: Option<&str>, runner: Option<&Runner>) -> bool {
    let is_row = |name: &str| name == "r" || name.to_lowercase().starts_with("row");
    let is_column = |name: &str| name == "c" || name.to_lowercase().starts_with("col");
    if let Some(index) = index.filter(|index| is_row(index) || is_column(index)) {
        return is_column(index);
    }
    match (runner, reading) {
        (Some(runner), _) if is_row(&runner.name) => true,
        (_, Reading::Stale(stale)) => is_column(&stale.row),
        _ => false,
    }
}

/// Of the functions that call themselves, the one that most often does so with more queens.
fn searcher(record: &Record, search: &Search) -> Option<String> {
    let queens = |call: usize| search.position(record.calls[call].start).len();
    let deepenings = |function: &str| {
        let deepens = |&call: &usize| {
            let caller = record.outer_call(call);
            caller.is_some_and(|caller| queens(call) > queens(caller))
        };
        record.calls_of(function).filter(deepens).count()
    };
    let best = record.recursive_functions().into_iter().max_by_key(|it| deepenings(it))?;
    (deepenings(best) > 0).then(|| best.to_owned())
}

pub(super) struct Followed<'a> {
    pub record: &'a Record,
    pub source: &'a Source,
    pub habits: &'a Habits,
    pub search: Search,
    pub trials: Vec<Trial>,
}

impl<'a> Followed<'a> {
    pub fn new(
        record: &'a Record,
        source: &'a Source,
        habits: &'a Habits,
        size: u32,
    ) -> Option<Self> {
        let mut search = habits.reading.search(record, source, size)?;
        if habits.is_transposed {
            search.transpose();
        }
        search.likely_by = habits.likely_by;
        let trials = habits.runner.as_ref().map_or(Vec::new(), |runner| {
            let recurs = habits.searcher.as_ref() == Some(&runner.function);
            runner.trials(record, &search, habits.order, recurs)
        });
        Some(Self { record, source, habits, search, trials })
    }

    pub fn is_searcher(&self, call: usize) -> bool {
        self.habits.searcher.as_ref() == Some(&self.record.calls[call].function)
    }

    /// The calls of the function that searches, in order.
    pub fn searching_calls(&self) -> impl Iterator<Item = usize> {
        (0..self.record.calls.len()).filter(|&call| self.is_searcher(call))
    }

    /// The line of the program that makes the change seen at this moment.
    pub fn line_behind(&self, moment: usize) -> u32 {
        self.record.events.get(moment).map_or(0, |event| event.ran)
    }

    /// The lines that begin to run in these moments, in order.
    pub fn lines_in(&self, first: usize, last: usize) -> impl DoubleEndedIterator<Item = u32> {
        let end = last.saturating_add(1).min(self.record.events.len());
        let events = &self.record.events[first.min(end)..end];
        events.iter().filter(|event| event.kind == Kind::Line).map(|event| event.line)
    }
}
