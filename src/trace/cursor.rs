//! A search of either family, paused at one step.

use std::collections::VecDeque;
use std::sync::Arc;

use super::backtrack::Backtrack;
use super::choices::Choices;
use super::local::Walk;
use super::rules::Rules;
use super::{Counts, Kind, Node, OpenLine, Options, Step};
use crate::{Attack, Puzzle, Square};

/// How many of its last steps a local search keeps for the plot. `web/page/reel.js` has it too.
pub(crate) const HISTORY: usize = 1000;

/// The search just after one of its steps.
///
/// ```
/// use queens::trace::{Options, Trace};
/// use queens::{Puzzle, Square};
///
/// let mut cursor = Trace::new(&Puzzle::new(4)?, Options::default())?.start();
/// while cursor.advance() {}
/// assert_eq!(cursor.number(), 32);
/// assert_eq!(cursor.queens().next(), Some(Square::new(1, 0)));
/// assert_eq!(cursor.counts().backtracks, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cursor {
    rules: Arc<Rules>,
    state: State,
}

#[derive(Clone, Debug)]
enum State {
    Backtracking(Backtrack),
    Local { walk: Walk, number: u64, history: VecDeque<(Kind, u32)> },
}

impl Cursor {
    /// `own_start` is empty, or has one queen for each line, in order, on squares that are allowed.
    pub(super) fn start(puzzle: &Puzzle, options: Options, own_start: &[Square]) -> Self {
        let rules = Arc::new(Rules::new(puzzle, options));
        let mut opening = rules.opening();
        if options.method.is_local() && opening.is_some() {
            let choices = Choices::new(puzzle, options).starting_from(own_start);
            if choices.can_fill_the_board() {
                let walk = Walk::start(Arc::new(choices), options.seed);
                let history = [(walk.kind, walk.conflicts)].into();
                return Self { rules, state: State::Local { walk, number: 1, history } };
            }
            // With no board to start from, a local search too has nothing to try.
            opening = None;
        }
        let state = State::Backtracking(Backtrack::start(rules.clone(), opening));
        Self { rules, state }
    }

    /// The board that a local search was [told to start from](super::Trace::starting_from), line by
    /// line. Otherwise it is empty.
    pub(crate) fn own_start(&self) -> &[Square] {
        match &self.state {
            State::Backtracking(_) => &[],
            State::Local { walk, .. } => walk.own_start(),
        }
    }

    /// The puzzle being searched.
    pub fn puzzle(&self) -> &Puzzle {
        &self.rules.puzzle
    }

    /// Which search this is.
    pub fn options(&self) -> Options {
        self.rules.options
    }

    /// The number of the step just made, from 1.
    pub fn number(&self) -> u64 {
        match &self.state {
            State::Backtracking(search) => search.number,
            State::Local { number, .. } => *number,
        }
    }

    /// The step just made.
    pub fn step(&self) -> Step {
        match &self.state {
            State::Backtracking(search) => search.step(),
            State::Local { walk, number, .. } => walk.step(*number),
        }
    }

    /// The queens on the board. In backtracking: the puzzle's own, then the search's, oldest
    /// first. In a local search: line by line.
    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        let (search, walk) = match &self.state {
            State::Backtracking(search) => (Some(search.queens()), None),
            State::Local { walk, .. } => (None, Some(walk.queens())),
        };
        search.into_iter().flatten().chain(walk.into_iter().flatten())
    }

    /// How many queens attack a square, besides any in its own column (or row, in a search by
    /// rows). In a local search, these are the conflicts that its line's queen would have there.
    pub fn attackers(&self, square: Square) -> u32 {
        let by = self.options().by;
        let others = self.queens().filter(|&queen| by.line(queen) != by.line(square));
        others.filter_map(|queen| Attack::between(queen, square)).count() as u32
    }

    /// In a local search, the conflicts that would be left if the queen of this square's line
    /// moved there. Hill climbing goes by these.
    pub(crate) fn conflicts_after_move_to(&self, square: Square) -> Option<u32> {
        let State::Local { walk, .. } = &self.state else { return None };
        let by = self.options().by;
        let queen = self.queens().find(|&queen| by.line(queen) == by.line(square))?;
        Some(walk.conflicts - self.attackers(queen) + self.attackers(square))
    }

    /// For a method that [looks ahead](super::Method::looks_ahead), the lines without a queen.
    #[doc(hidden)]
    pub fn open_lines(&self) -> Vec<OpenLine> {
        match &self.state {
            State::Backtracking(search) if self.options().method.looks_ahead() => {
                search.open_lines()
            }
            _ => Vec::new(),
        }
    }

    /// The work done up to and including this step.
    pub fn counts(&self) -> Counts {
        match &self.state {
            State::Backtracking(search) => search.counts,
            State::Local { walk, .. } => walk.counts,
        }
    }

    /// The search tree with its finished subtrees collapsed, in the order of the steps: the
    /// search's queens, and the squares tried before each of them and after the last. A local
    /// search has none.
    #[doc(hidden)]
    pub fn tree(&self) -> &[Node] {
        self.backtracking().map_or(&[], |search| &search.nodes)
    }

    /// In a local search, the kind and the conflicts of each of the last 1,000 steps, ending with
    /// this one. In backtracking, nothing.
    #[doc(hidden)]
    pub fn history(&self) -> impl Iterator<Item = (Kind, u32)> + '_ {
        let history = match &self.state {
            State::Backtracking(_) => None,
            State::Local { history, .. } => Some(history),
        };
        history.into_iter().flatten().copied()
    }

    /// Whether the trace ends here.
    pub fn is_last(&self) -> bool {
        match &self.state {
            State::Backtracking(search) => search.is_last(),
            State::Local { walk, .. } => matches!(walk.kind, Kind::Solved | Kind::GiveUp),
        }
    }

    /// Makes the next step. At the last one, stays there and returns `false`.
    pub fn advance(&mut self) -> bool {
        if self.is_last() {
            return false;
        }
        match &mut self.state {
            State::Backtracking(search) => search.advance(),
            State::Local { walk, number, history } => {
                walk.advance();
                *number += 1;
                if history.len() == HISTORY {
                    history.pop_front();
                }
                history.push_back((walk.kind, walk.conflicts));
            }
        }
        true
    }

    pub(super) fn backtracking(&self) -> Option<&Backtrack> {
        match &self.state {
            State::Backtracking(search) => Some(search),
            State::Local { .. } => None,
        }
    }

    /// Makes the next step, or leaps over a small subtree if `can_leap` agrees, given the work in
    /// it and the step that it would land on.
    pub(super) fn advance_or_leap(&mut self, can_leap: impl Fn(Counts, u64) -> bool) {
        if let State::Backtracking(search) = &mut self.state
            && let Some(subtree) = search.small_subtree()
            && can_leap(subtree, search.landing(subtree))
        {
            return search.leap(subtree);
        }
        self.advance();
    }
}
