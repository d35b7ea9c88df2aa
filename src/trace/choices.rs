//! The squares that a local search may use.

use super::Options;
use crate::{Puzzle, Square};

/// Where each line's queen may stand.
#[derive(Debug)]
pub(super) struct Choices {
    pub(super) options: Options,
    /// For each line its places, in order. A given queen has only her own.
    pub(super) places: Vec<Vec<u32>>,
    /// For each line, how many moves it and the lines before it have together.
    pub(super) moves_up_to: Vec<u64>,
    /// The first board, line by line. If it is empty, that one is random too.
    pub(super) own_start: Vec<Square>,
}

impl Choices {
    pub(super) fn new(puzzle: &Puzzle, options: Options) -> Self {
        let allowed = |line| {
            let places = 0..puzzle.size();
            places.filter(|&place| !puzzle.forbids(options.by.square(line, place))).collect()
        };
        let mut places: Vec<Vec<u32>> = (0..puzzle.size()).map(allowed).collect();
        for (line, given) in puzzle.placed().iter().map(|&queen| options.by.locate(queen)) {
            places[line as usize].retain(|&place| place == given);
        }
        let mut moves_up_to = Vec::new();
        let mut moves = 0;
        for own in &places {
            moves += own.len().saturating_sub(1) as u64;
            moves_up_to.push(moves);
        }
        Self { options, places, moves_up_to, own_start: Vec::new() }
    }

    pub(super) fn starting_from(self, own_start: &[Square]) -> Self {
        Self { own_start: own_start.to_vec(), ..self }
    }

    /// Whether each line has a place for its queen.
    pub(super) fn can_fill_the_board(&self) -> bool {
        self.places.iter().all(|places| !places.is_empty())
    }

    pub(super) fn size(&self) -> u32 {
        self.places.len() as u32
    }
}
