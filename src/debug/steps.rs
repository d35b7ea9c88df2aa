//! A search as numbered steps, which are those that the player shows.

use super::finding::Finding;
use super::record::{END_OF_RUN, Event, Kind, Record};
use super::search::{Change, Search};
use super::trials::Trial;
use crate::Square;
use crate::trace::By;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "page"), allow(dead_code, reason = "only the player looks inside"))]
pub(super) enum Deed {
    Start,
    Place(Square),
    Remove(Square),
    /// The loop looks at this square, and puts no queen on it.
    Reject(Square),
    Jump(Vec<Square>),
    Solved,
    /// Where no board is found, the steps are calls and returns.
    Call,
    Return,
    /// The finding.
    Wrong,
    End,
    /// The run goes on, but is followed no further.
    Cut,
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub deed: Deed,
    pub moment: usize,
}

#[derive(Debug)]
pub(super) struct Steps {
    pub list: Vec<Step>,
    pub by: By,
}

impl Steps {
    pub fn of_search(search: &Search, trials: &[Trial], by: By, is_whole: bool) -> Self {
        let mut list = Vec::new();
        for step in &search.moves {
            let deed = match step.change {
                Change::Place(square) => Deed::Place(square),
                Change::Remove(square) => Deed::Remove(square),
                Change::Jump => Deed::Jump(step.queens.clone()),
            };
            list.push(Step { deed, moment: step.moment });
            if step.arrives() && search.is_solution(step) {
                list.push(Step { deed: Deed::Solved, moment: step.moment });
            }
        }
        let rejected = trials.iter().filter(|trial| !trial.is_placed);
        list.extend(
            rejected.map(|trial| Step { deed: Deed::Reject(trial.square), moment: trial.end }),
        );
        list.sort_by_key(|step| step.moment);
        Self::framed(list, by, is_whole)
    }

    pub fn of_calls(record: &Record) -> Self {
        let step = |(moment, event): (usize, &Event)| {
            let is_function = !record.calls[event.call].function.starts_with('<');
            match event.kind {
                Kind::Call if is_function => Some(Step { deed: Deed::Call, moment }),
                Kind::Return if is_function => Some(Step { deed: Deed::Return, moment }),
                _ => None,
            }
        };
        let list = record.events.iter().enumerate().filter_map(step).collect();
        Self::framed(list, By::Rows, record.is_whole)
    }

    fn framed(mut list: Vec<Step>, by: By, is_whole: bool) -> Self {
        list.insert(0, Step { deed: Deed::Start, moment: 0 });
        list.push(Step { deed: if is_whole { Deed::End } else { Deed::Cut }, moment: END_OF_RUN });
        Self { list, by }
    }

    /// Gives a finding a step of its own, and returns that step's number.
    pub fn insert(&mut self, finding: &Finding) -> usize {
        let inner = &self.list[1..self.list.len() - 1];
        let mut count = inner.partition_point(|step| step.moment <= finding.moment);
        // The search leaves a position at the very moment at which it has passed a square over.
        if matches!(finding.name, "passed-over" | "gives-up" | "stops-early") {
            let leaves = |step: &&Step| {
                step.moment == finding.moment && !matches!(step.deed, Deed::Reject(_))
            };
            count -= inner[..count].iter().rev().take_while(leaves).count();
        }
        // The start comes before those, and steps are numbered from 1.
        let index = count + 1;
        self.list.insert(index, Step { deed: Deed::Wrong, moment: finding.moment });
        index + 1
    }
}
