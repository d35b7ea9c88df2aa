//! All that the judge knows of one run.

use std::collections::HashSet;

use crate::check::Expect;
use crate::debug::search::{Key, Search, key, keys_one_short};
use crate::debug::trials::Trial;
use crate::{Puzzle, Square, Symmetry, list};

/// A wrong answer.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub boards: Vec<Vec<Square>>,
    pub count: Option<u128>,
    /// Whether a board has a number that is off the board. It then lacks that queen here.
    pub is_off_board: bool,
}

/// A search, beside the solutions that it should come to and the answer that the program gave.
pub struct Case<'a> {
    pub(super) search: &'a Search,
    pub(super) trials: &'a [Trial],
    /// Whether the search is seen to its end.
    pub(super) is_whole: bool,
    pub(super) expect: Expect,
    /// Its boards are turned to match the search's. `None` if it is not known.
    pub(super) answer: Option<Answer>,
    pub(super) solutions: Vec<Vec<Square>>,
    /// Whether no full board is ever seen, although the program may answer with solutions.
    pub(super) is_one_short: bool,
    /// The solutions that the search comes to.
    pub(super) reached: HashSet<Key>,
}

impl<'a> Case<'a> {
    pub fn new(
        search: &'a Search,
        trials: &'a [Trial],
        is_whole: bool,
        expect: Expect,
        answer: Option<&Answer>,
    ) -> Self {
        let puzzle = Puzzle::new(search.size).expect("the board is small");
        let listed = list::solutions(&puzzle).expect("the board is small");
        let solutions: Vec<Vec<Square>> = listed.map(|it| it.queens().collect()).collect();
        let seen: HashSet<Key> = search.arrivals().map(|step| key(&step.queens)).collect();
        let answer = answer.map(|answer| aligned(answer, &seen, search.size));

        let has_solutions = answer.as_ref().map_or(search.size > 1, |answer| {
            let is_full = |board: &Vec<Square>| board.len() == search.size as usize;
            answer.count > Some(0) || answer.boards.iter().any(is_full)
        });
        let is_one_short = has_solutions && !solutions.is_empty() && !search.ever_fills_board();
        let is_reached = |solution: &&Vec<Square>| {
            let is_seen = |part: Key| part == 0 || seen.contains(&part);
            let is_nearly_seen = is_one_short && keys_one_short(solution).any(is_seen);
            seen.contains(&key(solution)) || is_nearly_seen
        };
        let reached = solutions.iter().filter(is_reached).map(|it| key(it)).collect();
        Self { search, trials, is_whole, expect, answer, solutions, is_one_short, reached }
    }

    /// The number that a count answers with, if that is what was asked.
    pub(super) fn count(&self) -> Option<u128> {
        if self.expect != Expect::Count {
            return None;
        }
        self.answer.as_ref()?.count
    }

    pub(super) fn printed(&self) -> HashSet<Key> {
        self.answer.iter().flat_map(|answer| &answer.boards).map(|board| key(board)).collect()
    }

    pub(super) fn image(&self, queens: &[Square], symmetry: Symmetry) -> Key {
        key(&turned(queens, symmetry, self.search.size))
    }

    /// Whether the search comes to the solution with each queen at the other end of her line.
    pub(super) fn has_reached_mirror_of(&self, solution: &[Square]) -> bool {
        let last = self.search.size - 1;
        let left_right = |it: &Square| Square::new(it.row, last - it.column);
        let top_bottom = |it: &Square| Square::new(last - it.row, it.column);
        self.reached.contains(&key(&solution.iter().map(left_right).collect::<Vec<_>>()))
            || self.reached.contains(&key(&solution.iter().map(top_bottom).collect::<Vec<_>>()))
    }
}

fn turned(queens: &[Square], symmetry: Symmetry, size: u32) -> Vec<Square> {
    queens.iter().map(|&queen| symmetry.apply(queen, size)).collect()
}

/// A program may print its rows as columns, or from the bottom up.
fn aligned(answer: &Answer, seen: &HashSet<Key>, size: u32) -> Answer {
    let boards = |symmetry| answer.boards.iter().map(move |board| turned(board, symmetry, size));
    let matches =
        |symmetry: &Symmetry| boards(*symmetry).filter(|it| seen.contains(&key(it))).count();
    // Of equals, the last is taken, and the first of all is the one that changes nothing.
    let best = Symmetry::ALL.into_iter().rev().max_by_key(matches).unwrap_or(Symmetry::ALL[0]);
    Answer { boards: boards(best).collect(), ..*answer }
}
