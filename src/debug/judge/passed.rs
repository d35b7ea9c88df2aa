//! Passing over a square that leads to a solution.

use std::collections::HashMap;

use super::case::Case;
use super::fault::{Fault, Passed};
use crate::check::Expect;
use crate::debug::record::END_OF_RUN;
use crate::debug::search::{Key, Order, is_part_of, key};
use crate::debug::trials::Trial;
use crate::{Square, Symmetry};

impl Case<'_> {
    pub(super) fn passed(&self) -> Option<Fault> {
        let missed = self.missed()?;
        let goes_on = self.search.moves.last().is_some_and(|last| !self.search.is_full(last));
        let is_mirror_image = goes_on && missed.iter().all(|it| self.has_reached_mirror_of(it));
        if !self.search.is_stepwise() {
            if !self.is_whole || self.answer.is_none() {
                return None;
            }
            let solution = missed.first()?;
            return Some(Fault::Missed { solution: solution.to_vec() });
        }
        let misses_more_than_mirrors = missed.iter().any(|it| !self.has_reached_mirror_of(it));
        // With no answer to go by, the program may well add the mirror images itself.
        let may_add_mirrors = self.answer.is_none() && goes_on;
        let excuses_mirrors = misses_more_than_mirrors || may_add_mirrors;
        let arrivals = self.search.moves.iter().enumerate().filter(|(_, step)| step.arrives());
        let last_visits = arrivals.map(|(index, step)| (key(&step.queens), index)).collect();
        let orders =
            if self.search.is_regular() { self.search.best_orders() } else { Order::ALL.into() };
        let passes = missed
            .into_iter()
            .filter(|solution| !(excuses_mirrors && self.has_reached_mirror_of(solution)))
            .filter_map(|solution| self.pass(solution, &last_visits, &orders, is_mirror_image));
        // Of squares that are passed over at once, a loop would come to the first one next.
        passes.min_by_key(|passed| (passed.moment, passed.square)).map(Fault::Passed)
    }

    /// The solutions that the search misses, if that accounts for a gap in the answer.
    fn missed(&self) -> Option<Vec<&[Square]>> {
        let printed = self.printed();
        let is_known = |solution: &Vec<Square>| {
            let is_reached = |&it: &Symmetry| self.reached.contains(&self.image(solution, it));
            !printed.contains(&key(solution)) || Symmetry::ALL.iter().any(is_reached)
        };
        // A solution that is printed and never seen shows that part of the search is hidden.
        if self.is_whole && !self.solutions.iter().all(is_known) {
            return None;
        }
        let has_one = !self.reached.is_empty()
            || self.solutions.iter().any(|solution| printed.contains(&key(solution)));
        let is_too_low = self.count().is_none_or(|count| count < self.solutions.len() as u128);
        let is_satisfied = self.expect == Expect::One && has_one;
        if is_satisfied || !is_too_low {
            return None;
        }
        let is_missed = |solution: &&Vec<Square>| {
            !self.reached.contains(&key(solution)) && !printed.contains(&key(solution))
        };
        Some(self.solutions.iter().filter(is_missed).map(Vec::as_slice).collect())
    }

    /// Where the search comes closest to a solution that it misses.
    fn pass(
        &self,
        solution: &[Square],
        last_visits: &HashMap<Key, usize>,
        orders: &[Order],
        is_mirror_image: bool,
    ) -> Option<Passed> {
        let moves = &self.search.moves;
        let whole = key(solution);
        let parts = last_visits.iter().filter(|(part, _)| is_part_of(**part, whole));
        let closest = parts.max_by_key(|(part, index)| (part.count_ones(), **index));
        let index = closest.map(|(_, &index)| index);
        let queens = index.map_or(Vec::new(), |index| moves[index].queens.clone());
        let position = key(&queens);

        let square = self.next_square(solution, &queens, orders);
        let is_trial = |trial: &Trial| trial.before == position && Some(trial.square) == square;
        let trial = self.trials.iter().rposition(is_trial);
        let later = &moves[index.map_or(0, |index| index + 1)..];
        let leaving = later.iter().find(|step| !is_part_of(position, key(&step.queens)));
        let moment = match (trial, leaving) {
            (Some(trial), _) => self.trials[trial].end,
            (None, Some(step)) => step.moment,
            (None, None) if self.is_whole => END_OF_RUN,
            (None, None) => return None,
        };
        let last_arrival = self.search.arrivals().next_back();
        Some(Passed {
            moment,
            entered: index.map(|index| moves[index].moment),
            queens,
            square,
            solution: solution.to_vec(),
            trial,
            ends_search: self.is_whole && last_arrival.is_none_or(|step| step.moment < moment),
            is_mirror_image,
        })
    }

    /// The square of the solution that is due after these queens, if all the orders agree on it.
    fn next_square(
        &self,
        solution: &[Square],
        queens: &[Square],
        orders: &[Order],
    ) -> Option<Square> {
        let mut squares = orders.iter().map(|order| {
            let line = order.next_line(self.search.size, queens)?;
            solution.iter().copied().find(|&queen| order.line(queen) == line)
        });
        let first = squares.next()?;
        if squares.all(|other| other == first) { first } else { None }
    }
}
