//! What backtracking does on a given board, in bit masks.
//!
//! A *line* is a column or a row, whichever the search fills, and a *place* is a square of it.

use super::{Counts, Method, Options};
use crate::ground::members;
use crate::{Puzzle, Square};

/// The largest side of a board that can be traced.
pub const MAX_SIZE: u32 = 64;

/// What the queens on the board have used up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    empty_lines: u64,
    places: u64,
    /// Bit `line + place`.
    rising: u128,
    /// Bit `63 - line + place`.
    falling: u128,
}

impl Position {
    pub(super) fn with_queen(self, line: u32, place: u32) -> Self {
        let bit = 1u64 << place;
        Self {
            empty_lines: self.empty_lines & !(1 << line),
            places: self.places | bit,
            rising: self.rising | u128::from(bit) << line,
            falling: self.falling | u128::from(bit) << (63 - line),
        }
    }

    pub(super) fn missing_queens(self) -> u32 {
        self.empty_lines.count_ones()
    }
}

/// The line to fill next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) line: u32,
    /// The places that can take a queen.
    pub(super) open: u64,
}

#[derive(Debug)]
pub(super) struct Rules {
    pub(super) puzzle: Puzzle,
    pub(super) options: Options,
    every_place: u64,
    /// For each line, the places that the puzzle does not forbid.
    allowed: [u64; MAX_SIZE as usize],
}

impl Rules {
    pub(super) fn new(puzzle: &Puzzle, options: Options) -> Self {
        let size = puzzle.size();
        let mut allowed = [0; MAX_SIZE as usize];
        for square in Square::all(size).filter(|&square| !puzzle.forbids(square)) {
            let (line, place) = options.by.locate(square);
            allowed[line as usize] |= 1 << place;
        }
        let every_place = ((1u128 << size) - 1) as u64;
        Self { puzzle: puzzle.clone(), options, every_place, allowed }
    }

    /// The board with the puzzle's own queens, unless they break its rules.
    pub(super) fn opening(&self) -> Option<Position> {
        if self.puzzle.breaks_a_rule() {
            return None;
        }
        let mut position =
            Position { empty_lines: self.every_place, places: 0, rising: 0, falling: 0 };
        for &queen in self.puzzle.placed() {
            let (line, place) = self.options.by.locate(queen);
            position = position.with_queen(line, place);
        }
        Some(position)
    }

    /// Every line without a queen, in order.
    #[inline]
    pub(super) fn empty_lines(&self, position: &Position) -> impl Iterator<Item = Choice> {
        members(position.empty_lines).map(|line| {
            let diagonals = (position.rising >> line | position.falling >> (63 - line)) as u64;
            Choice { line: line as u32, open: self.allowed[line] & !position.places & !diagonals }
        })
    }

    /// The line to fill next, or `None` on a full board. A method that looks ahead picks a line
    /// without open places whenever there is one, and so backs up at once.
    #[inline]
    pub(super) fn choose(&self, position: &Position) -> Option<Choice> {
        let mut lines = self.empty_lines(position);
        match self.options.method {
            Method::ForwardChecking => {
                let next = lines.next()?;
                if next.open == 0 {
                    return Some(next);
                }
                Some(lines.find(|later| later.open == 0).unwrap_or(next))
            }
            Method::FewestFirst => lines.min_by_key(|choice| choice.open.count_ones()),
            _ => lines.next(),
        }
    }

    /// The places of the chosen line that get a step each.
    pub(super) fn to_try(&self, choice: Choice) -> u64 {
        if self.options.method == Method::Textbook { self.every_place } else { choice.open }
    }

    /// The work of searching everything under a position, without making its steps.
    pub(super) fn tally(&self, position: &Position) -> Counts {
        let mut counts = Counts::default();
        self.add_subtree(position, &mut counts);
        counts.backtracks = counts.placements;
        counts.tries = match self.options.method {
            // Every position but a solution tries a whole line.
            Method::Textbook => {
                (1 + counts.placements - counts.solutions) * u64::from(self.puzzle.size())
            }
            _ => counts.placements,
        };
        counts
    }

    fn add_subtree(&self, position: &Position, counts: &mut Counts) {
        let Some(Choice { line, open }) = self.choose(position) else {
            counts.solutions += 1;
            return;
        };
        for place in members(open) {
            counts.placements += 1;
            self.add_subtree(&position.with_queen(line, place as u32), counts);
        }
    }
}
