//! The squares that a program looks at, which show in the variable of its loop.

use super::record::{Assignment, Record, Variable};
use super::search::{Change, Key, Order, Search, key};
use crate::Square;

/// One turn of the loop over a row or column.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub call: usize,
    pub start: usize,
    /// Its last moment.
    pub end: usize,
    pub square: Square,
    /// The queens that stood before it.
    pub before: Key,
    pub is_placed: bool,
}

/// The variable that runs along a row or column.
#[derive(Clone, Debug)]
pub(super) struct Runner {
    pub function: String,
    pub name: String,
    /// Its value at the first place.
    pub base: i64,
}

/// A value that a [`Runner`] takes.
pub(super) struct Stop {
    pub moment: usize,
    pub value: i64,
}

impl Runner {
    /// The variable that changes within a call, and has the queen's place at every placement.
    pub fn find(record: &Record, search: &Search) -> Option<Self> {
        if !search.is_regular() || !search.is_stepwise() || search.placements().count() < 2 {
            return None;
        }
        let order = search.order();
        for Variable { function, name } in record.variables() {
            let Some(function) = function else { continue };
            let runs = |call: usize| {
                let history = record.calls[call].variable(&name);
                history.is_some_and(|history| history.changes.len() > 1)
            };
            if !record.calls_of(&function).any(runs) {
                continue;
            }
            for base in [0, 1] {
                let runner = Self { function: function.clone(), name: name.clone(), base };
                if runner.explains_placements(record, search, order) {
                    return Some(runner);
                }
            }
        }
        None
    }

    /// Whether it has the queen's place at most placements, and at nine in ten of its function's.
    fn explains_placements(&self, record: &Record, search: &Search, order: Order) -> bool {
        let mut inside = 0;
        let mut agreeing = 0;
        for (step, square, _) in search.placements() {
            let calls = record.chain(record.events[step.moment].ran_in);
            let own = calls.filter(|&call| record.calls[call].function == self.function);
            // A call may place the queen that its caller chose.
            let nearest: Vec<usize> = own.take(2).collect();
            // The first queen may be placed by whatever starts the search.
            if nearest.is_empty() {
                continue;
            }
            inside += 1;
            let place = i64::from(order.place(square)) + self.base;
            let has_place = |&call: &usize| {
                let value = record.value(call, &self.name, step.moment.saturating_sub(1));
                value.and_then(|it| it.whole()) == Some(place)
            };
            if nearest.iter().any(has_place) {
                agreeing += 1;
            }
        }
        10 * agreeing >= 9 * inside && 2 * agreeing > search.placements().count()
    }

    /// The values that it takes in a call.
    pub fn values(&self, record: &Record, call: usize) -> Vec<Stop> {
        let Some(history) = record.calls[call].variable(&self.name) else { return Vec::new() };
        let stop = |change: &Assignment| {
            Some(Stop { moment: change.moment, value: record.values[change.value].whole()? })
        };
        history.changes.iter().filter_map(stop).collect()
    }

    /// In the order in which they end. `recurs` says whether its function calls itself to go deeper.
    pub fn trials(
        &self,
        record: &Record,
        search: &Search,
        order: Order,
        recurs: bool,
    ) -> Vec<Trial> {
        let mut trials = Vec::new();
        for call in record.calls_of(&self.function) {
            let values = self.values(record, call);
            for (turn, &Stop { moment: start, value }) in values.iter().enumerate() {
                let next = values.get(turn + 1).map(|next| next.moment - 1);
                let Some(end) = next.or(record.calls[call].end) else { continue };
                let before = search.position(if recurs { values[0].moment } else { start });
                let Some(line) = order.next_line(search.size, before) else { continue };
                let place = value.checked_sub(self.base).and_then(|it| u32::try_from(it).ok());
                let Some(place) = place.filter(|&place| place < search.size) else { continue };
                let square = order.square(line, place);
                let later = search.after(start.saturating_sub(1));
                let mut during = later.iter().take_while(|step| step.moment <= end + 1);
                let is_placed = during.clone().any(|step| step.change == Change::Place(square));
                // Without calls, the variable also takes the place of a queen that comes off.
                if !recurs && !is_placed && during.any(|step| step.moment <= end) {
                    continue;
                }
                trials.push(Trial { call, start, end, square, before: key(before), is_placed });
            }
        }
        trials.sort_by_key(|trial| trial.end);
        trials
    }
}
