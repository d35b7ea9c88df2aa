//! The first step of a search that matters. The judge sees positions, and knows no language.
//!
//! Right programs do odd things: they try attacked squares, skip mirror images, or test only full
//! boards. So a step is held against a program only if it accounts for something that is wrong
//! with the program's answer. Where the answer is not known, those habits are allowed for.

mod attacked;
mod case;
mod fault;
mod passed;

use std::collections::HashSet;

pub(super) use case::{Answer, Case};
pub(super) use fault::{Attacked, Fault, Passed, Reported, Sequel};

use super::search::{first_attack, is_part_of, key, keys_one_short};
use crate::Square;
use crate::check::Expect;

impl Case<'_> {
    pub fn first_fault(&self) -> Option<Fault> {
        let faults = [self.attacked().map(Fault::Attacked), self.unfinished(), self.passed()];
        let first = faults.into_iter().flatten().chain(self.repeated()).min_by_key(Fault::moment);
        first.or_else(|| self.reported())
    }

    /// Whether the search is seen to come to all that it should, and to keep no attacked queen.
    pub fn is_complete(&self) -> bool {
        let is_covered = |solution: &Vec<Square>| {
            self.reached.contains(&key(solution)) || self.has_reached_mirror_of(solution)
        };
        self.finds_enough(is_covered) && !self.is_one_short && self.first_to_go_on().is_none()
    }

    /// Whether the search comes to one solution, or covers all of them, as was asked.
    fn finds_enough(&self, is_covered: impl Fn(&Vec<Square>) -> bool) -> bool {
        match self.expect {
            Expect::One => !self.reached.is_empty() || self.solutions.is_empty(),
            Expect::All | Expect::Count => self.solutions.iter().all(is_covered),
        }
    }

    fn unfinished(&self) -> Option<Fault> {
        let size = self.search.size as usize;
        // A full board that is printed with a queen too far out only looks unfinished.
        if self.answer.as_ref().is_some_and(|answer| answer.is_off_board)
            && self.search.ever_fills_board()
        {
            return None;
        }
        let short = self.search.arrivals().filter(|step| step.queens.len() < size);
        let mut safe = short.filter(|step| first_attack(&step.queens).is_none());
        let step = if let Some(count) = self.count() {
            // The count is that of the deepest positions, and not all of them can be finished.
            let most = self.search.moves.iter().map(|step| step.queens.len()).max()?;
            let deepest: Vec<_> = safe.filter(|step| step.queens.len() == most).collect();
            if deepest.len() as u128 != count {
                return None;
            }
            let is_part = |queens| self.solutions.iter().any(|it| is_part_of(key(queens), key(it)));
            deepest.into_iter().find(|step| !is_part(&step.queens))?
        } else {
            let mut printed = self.printed();
            // A list that is printed too soon ends in whatever its last entry happened to be.
            // At N = 2 that cannot be told from an empty grid of 0s.
            if size > 2 && !self.search.ever_fills_board() {
                let boards = self.answer.iter().flat_map(|answer| &answer.boards);
                for board in boards.filter(|board| first_attack(board).is_some()) {
                    printed.extend(keys_one_short(board));
                }
            }
            safe.find(|step| printed.contains(&key(&step.queens)))?
        };
        // A board that was stored without a copy is printed as the search left it.
        let is_left_over = self.search.solutions().next().is_some()
            && self.search.moves.last().is_some_and(|last| last.queens == step.queens);
        if is_left_over {
            return None;
        }
        Some(Fault::Unfinished {
            moment: step.moment,
            queens: step.queens.clone(),
            has_stray_queen: !self.printed().contains(&key(&step.queens)),
        })
    }

    fn repeated(&self) -> Option<Fault> {
        let answer = self.answer.as_ref()?;
        let arrivals = self.search.solutions().count();
        let answered = self.count().unwrap_or(answer.boards.len() as u128);
        if self.expect == Expect::One || !self.search.is_stepwise() {
            return None;
        }
        let is_too_high = answered > self.solutions.len() as u128;
        let matches_search = !self.is_whole || answered == arrivals as u128;
        if !is_too_high || !matches_search {
            return None;
        }
        let mut seen = HashSet::new();
        let step = self.search.solutions().find(|step| !seen.insert(key(&step.queens)))?;
        Some(Fault::Repeated { moment: step.moment, queens: step.queens.clone() })
    }

    fn reported(&self) -> Option<Fault> {
        self.answer.as_ref()?;
        let printed = self.printed();
        let is_covered = |solution: &Vec<Square>| {
            let is_mirrored = self.expect == Expect::Count && self.has_reached_mirror_of(solution);
            self.reached.contains(&key(solution)) || printed.contains(&key(solution)) || is_mirrored
        };
        let is_lost = |queens: &[Square]| match self.expect {
            Expect::All => !printed.contains(&key(queens)),
            Expect::One => self.solutions.iter().all(|it| !printed.contains(&key(it))),
            Expect::Count => false,
        };
        let lost = self.search.solutions().find(|step| is_lost(&step.queens));
        // A search that is cut short can show only that one of its solutions is lost.
        let is_report_at_fault =
            if self.is_whole { self.finds_enough(is_covered) } else { lost.is_some() };
        if !is_report_at_fault {
            return None;
        }
        Some(Fault::Reported(Reported {
            reached: self.reached.len(),
            lost: lost.map(|step| (step.moment, step.queens.clone())),
            is_one_short: self.is_one_short,
        }))
    }
}
