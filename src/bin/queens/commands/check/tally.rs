//! Judges boards one by one, and remembers the solutions among them.

use std::collections::HashMap;

use queens::check::{self, Fault, Seen};
use queens::notation::read::Entry;
use queens::{Puzzle, Symmetry};

#[derive(Clone, Copy)]
pub enum Finding {
    Solution,
    /// The same solution as the board with this number.
    Repeat(u64),
    Fault(Fault),
}

/// The solutions met of one puzzle.
struct List {
    puzzle: Puzzle,
    /// Those under which two solutions count as one.
    symmetries: Vec<Symmetry>,
    seen: Seen,
}

#[derive(Default)]
pub struct Tally {
    pub solutions: u64,
    pub wrong: u64,
    pub unfinished: u64,
    pub repeated: u64,
    unique: bool,
    lists: Vec<List>,
    indices: HashMap<Puzzle, usize>,
    current: usize,
}

impl Tally {
    pub fn new(unique: bool) -> Self {
        Self { unique, ..Self::default() }
    }

    /// Sets the puzzle of the boards to come. It must be set before the first.
    pub fn expect(&mut self, puzzle: &Puzzle) {
        self.current = *self.indices.entry(puzzle.clone()).or_insert_with(|| {
            let symmetries = if self.unique { puzzle.symmetries() } else { Vec::new() };
            self.lists.push(List {
                puzzle: puzzle.clone(),
                symmetries,
                seen: Seen::new(puzzle.size()),
            });
            self.lists.len() - 1
        });
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.lists[self.current].puzzle
    }

    /// A board that nothing will be compared with need not be remembered.
    pub fn judge(&mut self, entry: &Entry, forget: bool) -> Finding {
        let (board, number) = (entry.board(), self.boards() + 1);
        let List { puzzle, symmetries, seen } = &mut self.lists[self.current];
        let earlier = match check::fault(board, puzzle) {
            Some(fault) => {
                let is_unfinished = matches!(fault, Fault::Unfinished { .. });
                *(if is_unfinished { &mut self.unfinished } else { &mut self.wrong }) += 1;
                return Finding::Fault(fault);
            }
            None if forget => None,
            None if symmetries.len() > 1 => {
                let solution = board.to_solution().expect("it has no fault");
                let least = symmetries.iter().map(|&symmetry| solution.image(symmetry)).min();
                seen.insert(least.as_ref().unwrap_or(&solution).columns().iter().copied(), number)
            }
            None => seen.insert(board.queens().iter().map(|queen| queen.column), number),
        };
        *(if earlier.is_some() { &mut self.repeated } else { &mut self.solutions }) += 1;
        earlier.map_or(Finding::Solution, Finding::Repeat)
    }

    pub fn boards(&self) -> u64 {
        self.solutions + self.wrong + self.unfinished + self.repeated
    }

    pub fn is_faultless(&self) -> bool {
        self.solutions == self.boards()
    }

    pub fn lists(&mut self) -> impl Iterator<Item = (&Puzzle, &mut Seen)> {
        self.lists.iter_mut().map(|list| (&list.puzzle, &mut list.seen))
    }
}
