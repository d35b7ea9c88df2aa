//! Going on from a queen that another attacks.

use std::collections::HashSet;

use super::case::Case;
use super::fault::{Attacked, Sequel};
use crate::Square;
use crate::check::Expect;
use crate::debug::search::{Change, Key, Move, first_attack, key, keys_one_short};

impl Case<'_> {
    pub(super) fn attacked(&self) -> Option<Attacked> {
        let (index, sequel) = match (&self.answer, self.count()) {
            (None, _) => self.attacked_with_no_answer()?,
            (Some(_), Some(count)) => self.attacked_and_counted(count)?,
            (Some(_), None) => self.attacked_and_printed()?,
        };
        // Back to the move that brought the two queens together.
        let moves = &self.search.moves[..=index];
        let attack = first_attack(&moves[index].queens)?;
        let has_both = |step: &&Move| {
            step.queens.contains(&attack.first) && step.queens.contains(&attack.second)
        };
        let step = if self.search.is_stepwise() {
            moves.iter().rev().take_while(has_both).last()?
        } else {
            &moves[index]
        };
        Some(Attacked {
            moment: step.moment,
            queens: step.queens.clone(),
            attack,
            is_placed: step.change == Change::Place(attack.second),
            sequel,
        })
    }

    fn attacked_and_printed(&self) -> Option<(usize, Sequel)> {
        let boards = &self.answer.as_ref()?.boards;
        let mut wrong: HashSet<Key> = HashSet::new();
        for board in boards.iter().filter(|board| first_attack(board).is_some()) {
            wrong.insert(key(board));
            if self.is_one_short {
                wrong.extend(keys_one_short(board));
            }
        }
        if let Some(index) = self.first_attacked(|step| wrong.contains(&key(&step.queens))) {
            // With a search that is right, this is a board that was stored without a copy.
            let is_left_over = self.expect == Expect::All
                && boards.len() > 1
                && wrong.len() == 1
                && boards.len() == self.reached.len();
            if is_left_over {
                return None;
            }
            return Some((index, Sequel::Printed));
        }
        if wrong.is_empty() {
            return None;
        }
        if let Some(index) = self.first_to_go_on()
            && self.turns_squares_down()
        {
            return Some((index, Sequel::GoesOn));
        }
        if self.trials.iter().all(|trial| trial.is_placed) {
            return None;
        }
        Some((self.first_attacked(|_| true)?, Sequel::RefusesOthers))
    }

    fn attacked_and_counted(&self, count: u128) -> Option<(usize, Sequel)> {
        let full = self.search.arrivals().filter(|step| self.search.is_full(step)).count() as u128;
        let counts_all = count == full || count == 2 * full;
        let is_too_high = count > self.solutions.len() as u128;
        let wrong_full = self.first_attacked(|step| self.search.is_full(step));
        if count == full
            && let Some(index) = wrong_full
        {
            return Some((index, Sequel::Counted));
        }
        if (counts_all || is_too_high) && self.turns_squares_down() {
            return Some((self.first_to_go_on()?, Sequel::GoesOn));
        }
        None
    }

    fn attacked_with_no_answer(&self) -> Option<(usize, Sequel)> {
        let last_full = self.search.arrivals().rfind(|step| self.search.is_full(step));
        let stops_at_a_solution = self.search.solutions().count() == 1
            && last_full.is_some_and(|step| self.search.is_solution(step));
        if stops_at_a_solution || !self.turns_squares_down() {
            return None;
        }
        if let Some(index) = self.first_to_go_on() {
            return Some((index, Sequel::GoesOn));
        }
        // A search that is seen only as it places queens may end on any that it has tried.
        let last = self.search.moves.len().checked_sub(1)?;
        let is_first_attack = self.first_attacked(|_| true) == Some(last);
        let ends_full = self.is_whole && self.search.is_full(&self.search.moves[last]);
        (is_first_attack && ends_full).then_some((last, Sequel::Ends))
    }

    fn first_attacked(&self, counts: impl Fn(&Move) -> bool) -> Option<usize> {
        let is_it =
            |step: &Move| step.arrives() && counts(step) && first_attack(&step.queens).is_some();
        self.search.moves.iter().position(is_it)
    }

    /// The first placement onto a position that already holds an attack.
    pub(super) fn first_to_go_on(&self) -> Option<usize> {
        self.first_attacked(|step| first_attack(&step.queens[..step.queens.len() - 1]).is_some())
    }

    /// Whether it is a backtracking search, and not one that makes every board and tests it then.
    fn turns_squares_down(&self) -> bool {
        let full = self.search.arrivals().filter(|step| self.search.is_full(step));
        let has_no_line_twice = |step: &&Move| {
            let rows: HashSet<u32> = step.queens.iter().map(|queen| queen.row).collect();
            let columns: HashSet<u32> = step.queens.iter().map(|queen| queen.column).collect();
            rows.len() == step.queens.len() && columns.len() == step.queens.len()
        };
        let different: HashSet<Key> =
            full.filter(has_no_line_twice).map(|step| key(&step.queens)).collect();
        let arrangements: usize = (1..=self.search.size as usize).product();
        let skips_some = if self.is_whole {
            different.len() < arrangements
        } else {
            self.turns_down_a_diagonal()
        };
        self.search.is_stepwise() && skips_some
    }

    /// Whether a square gets no queen though its row and its column are free.
    fn turns_down_a_diagonal(&self) -> bool {
        let size = self.search.size;
        let lines_through = |square: Square| {
            let ends = |at| [Square::new(square.row, at), Square::new(at, square.column)];
            (0..size).fold(0, |lines, at| lines | key(&ends(at)))
        };
        // The last trials may only have been cut short.
        let ended = self.trials.iter().filter(|trial| trial.end < self.search.last_change());
        let mut refused = ended.filter(|trial| !trial.is_placed);
        refused.any(|trial| trial.before & lines_through(trial.square) == 0)
    }
}
