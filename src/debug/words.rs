//! The sentences for the judge's faults, as far as positions alone tell.

use super::finding::{Finding, name, names};
use super::judge::{Attacked, Fault, Passed, Reported, Sequel};
use super::search::Search;
use crate::check::Expect;
use crate::phrases::{Count, Phrase, phrase};
use crate::{Attack, Line, Square};

pub(super) struct Words<'a> {
    pub search: &'a Search,
    pub expect: Expect,
    /// What the program calls the first row and column.
    pub base: i64,
}

impl Words<'_> {
    pub fn finding(&self, fault: &Fault) -> Finding {
        let size = self.search.size;
        let about = |kind, queens: &[Square], sentence| Finding {
            queens: Some(queens.to_vec()),
            ..Finding::new(kind, fault.moment(), sentence)
        };
        match fault {
            Fault::Attacked(attacked) => self.attacked(attacked),
            Fault::Passed(passed) => self.passed(passed),
            Fault::Missed { solution } => {
                about("missed", solution, phrase!("debug-missed", solution = names(solution, size)))
            }
            Fault::Unfinished { queens, has_stray_queen, .. } => {
                let key = match self.expect {
                    Expect::Count => "debug-unfinished-counted",
                    Expect::All | Expect::One if *has_stray_queen => "debug-unfinished-stray",
                    Expect::All | Expect::One => "debug-unfinished-printed",
                };
                about("unfinished", queens, phrase!(key, queens = Count(queens.len()), size = size))
            }
            Fault::Repeated { queens, .. } => {
                about("repeated", queens, phrase!("debug-repeated", solution = names(queens, size)))
            }
            Fault::Reported(reported) => self.reported(reported, fault.moment()),
        }
    }

    /// Such as `b2 (row 2, column 1)`, with the numbers that the program uses.
    pub fn square(&self, square: Square) -> Phrase {
        phrase!(
            "debug-square",
            name = name(square, self.search.size),
            row = i64::from(square.row) + self.base,
            column = i64::from(square.column) + self.base,
        )
    }

    fn attacked(&self, attacked: &Attacked) -> Finding {
        let Attack { first, second, .. } = attacked.attack;
        let sentence = phrase!(
            if attacked.is_placed { "debug-attacked" } else { "debug-attacked-board" },
            square = self.square(second),
            attacker = self.square(first),
            line = line_of_attack(attacked.attack),
        );
        let mut finding = Finding::new("attacked", attacked.moment, sentence);
        finding.sentences.push(phrase!(match attacked.sequel {
            Sequel::Printed => "debug-attacked-printed",
            Sequel::GoesOn => "debug-attacked-goes-on",
            Sequel::Counted => "debug-attacked-counted",
            Sequel::RefusesOthers => "debug-attacked-refuses-others",
            Sequel::Ends => "debug-attacked-ends",
        }));
        finding.queens = Some(attacked.queens.clone());
        finding.squares = vec![second];
        finding.attack = Some(attacked.attack);
        finding
    }

    fn passed(&self, passed: &Passed) -> Finding {
        let size = self.search.size;
        let count = Count(passed.queens.len());
        let queens = names(&passed.queens, size);
        let solution = names(&passed.solution, size);
        let sentence = match passed.square {
            Some(square) => phrase!(
                "debug-passed",
                count = count,
                queens = queens,
                square = self.square(square),
                solution = solution,
            ),
            None => {
                phrase!("debug-passed-all", count = count, queens = queens, solution = solution)
            }
        };
        let mut finding = Finding::new("passed-over", passed.moment, sentence);
        let found = self.search.different_solutions().len();
        if passed.ends_search && passed.trial.is_none() {
            finding.name = if found == 0 { "gives-up" } else { "stops-early" };
            finding.sentences.push(phrase!("debug-passed-ends", found = Count(found)));
        }
        // A search of half the board leaves out squares for its first queen.
        if passed.is_mirror_image && passed.queens.is_empty() && passed.trial.is_none() {
            finding.sentences.push(phrase!("debug-passed-mirror"));
        }
        finding.queens = Some(passed.queens.clone());
        let lacking = passed.solution.iter().copied().filter(|it| !passed.queens.contains(it));
        finding.squares = passed.square.map_or_else(|| lacking.collect(), |square| vec![square]);
        finding
    }

    fn reported(&self, reported: &Reported, moment: usize) -> Finding {
        let key = match (reported.is_one_short, self.expect) {
            (true, _) if reported.reached > 0 => "debug-reported-one-short",
            (_, Expect::One) if reported.reached > 0 => "debug-reported-one",
            _ => "debug-reported",
        };
        let sentence = phrase!(key, reached = Count(reported.reached));
        let mut finding = Finding::new("wrong-report", moment, sentence);
        if let Some((_, queens)) = &reported.lost {
            finding.sentences =
                vec![phrase!("debug-reported-lost", solution = names(queens, self.search.size))];
        }
        let last = self.search.solutions().next_back().map(|step| step.queens.clone());
        finding.queens = reported.lost.clone().map(|lost| lost.1).or(last);
        finding
    }
}

/// Which way a line of attack runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Direction {
    Row,
    Column,
    Rising,
    Falling,
}

impl Direction {
    pub fn of(attack: Attack) -> Self {
        match attack.line {
            Line::Row => Self::Row,
            Line::Column => Self::Column,
            Line::Diagonal if attack.first.rising() == attack.second.rising() => Self::Rising,
            Line::Diagonal => Self::Falling,
        }
    }
}

fn line_of_attack(attack: Attack) -> Phrase {
    phrase!(match Direction::of(attack) {
        Direction::Row => "debug-line-row",
        Direction::Column => "debug-line-column",
        Direction::Rising => "debug-line-rising",
        Direction::Falling => "debug-line-falling",
    })
}
