//! The inner search, in vectors: a few nanoseconds for each queen placed.
//!
//! A state has one 16-bit lane for each row and each column of a position:
//!
//! ```text
//!   bit 15       bits 14..0
//!   [ vacant ]   [ which of the line's cells are still open ]
//! ```
//!
//! A table holds, for each cell, the bits that survive a queen there. So placing a queen is one
//! AND for every 32 lines, whatever the size of the board, and a population count with a minimum
//! finds the line with the fewest open cells. A queen's own bit survives, so that a finished state
//! spells out its solution.
//!
//! One placement is a long chain of dependent instructions that ends in a branch which nobody can
//! predict. So we make a batch of them at once, from the top of a stack, without branching.

use fearless_simd::{Level, dispatch, prelude::*, u16x32};

use super::position::Position;
use crate::Square;
use crate::ground::Random;

const LANES: usize = 32;
const VACANT: u16 = 1 << 15;
/// The most cells that a lane has room for.
const MAX_LENGTH: u32 = 15;
/// A line's key is its number in this many low bits, then its population count, then "filled".
const LINE_BITS: u32 = 10;
const BATCH: usize = 32;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([u16; LANES]);

const EMPTY: Block = Block([0; LANES]);

/// A queen that waits to be tried.
#[derive(Clone, Copy, Default)]
struct Move {
    /// Where its state begins in the stack.
    state: u32,
    cell: u32,
}

/// The size of a search.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Forecast {
    pub(super) moves: f64,
    pub(super) solutions: f64,
}

/// A search of one position at a time. It keeps its buffers from one to the next.
#[derive(Default)]
pub(super) struct Lanes {
    /// Blocks in a state.
    width: usize,
    /// For each cell, the bits that survive a queen there.
    survivors: Vec<Block>,
    /// For each line, the cell that each bit stands for. The last entry takes "no bit".
    cells: Vec<[u16; 17]>,
    first_line: usize,
    /// The stack of states. The first is the position itself.
    states: Vec<Block>,
    moves: Vec<Move>,
    /// The states that the last batch led to, and their keys.
    fresh: Vec<Block>,
    keys: [u16; BATCH],
}

impl Lanes {
    /// Gets ready to search the position, if it fits.
    pub(super) fn load(&mut self, position: &Position) -> bool {
        let lengths = &position.lengths[..position.needed];
        if lengths.len() > 1 << LINE_BITS || lengths.iter().any(|&length| length > MAX_LENGTH) {
            return false;
        }
        let width = lengths.len().div_ceil(LANES);
        self.width = width;
        self.first_line = position.best_line();
        self.fresh.resize(BATCH * width, EMPTY);
        self.cells.resize(lengths.len(), [0; 17]);

        // For each line of any kind, the bits that a queen on it clears.
        let mut cleared = vec![EMPTY; position.lengths.len() * width];
        let mut start = vec![EMPTY; width];
        let mut own_bits = Vec::with_capacity(position.cells.len());
        for (index, cell) in position.cells.iter().enumerate() {
            let [row, column, ..] = cell.lines();
            let [row_bit, _] = [row, column].map(|line| {
                let bit = lane(&mut start, line).trailing_ones();
                *lane(&mut start, line) |= VACANT | 1 << bit;
                self.cells[line][bit as usize] = index as u16;
                for through in cell.lines() {
                    *lane(&mut cleared[through * width..], line) |= 1 << bit;
                }
                *lane(&mut cleared[line * width..], line) |= VACANT;
                1 << bit
            });
            own_bits.push(row_bit);
        }
        self.survivors.clear();
        for (cell, own_bit) in position.cells.iter().zip(own_bits) {
            let from = self.survivors.len();
            self.survivors.extend((0..width).map(|block| {
                let [a, b, c, d] = cell.lines().map(|line| &cleared[line * width + block].0);
                Block(std::array::from_fn(|i| !(a[i] | b[i] | c[i] | d[i])))
            }));
            *lane(&mut self.survivors[from..], cell.lines()[0]) |= own_bit;
        }
        self.states.resize(self.states.len().max(width), EMPTY);
        self.states[..width].copy_from_slice(&start);
        self.rewind();
        true
    }

    fn rewind(&mut self) {
        let length = lane(&mut self.states, self.first_line).count_ones() as usize - 1;
        let cells = &self.cells[self.first_line][..length];
        self.moves.clear();
        self.moves.extend(cells.iter().map(|&cell| Move { state: 0, cell: cell.into() }));
    }

    /// Estimates the whole search by following a sample of each level. Unbiased, like Knuth's
    /// single random path, but far steadier.
    pub(super) fn forecast(&mut self, random: &mut Random) -> Forecast {
        let (mut forecast, mut weight) = (Forecast::default(), 1.0);
        while !self.moves.is_empty() {
            let level = self.moves.len();
            forecast.moves += weight * level as f64;
            if level > BATCH {
                let offset = random.below(level as u64) as usize;
                for kept in 0..BATCH {
                    self.moves[kept] = self.moves[(offset + kept * level) / BATCH];
                }
                self.moves.truncate(BATCH);
                weight *= level as f64 / BATCH as f64;
            }
            forecast.solutions += weight * self.advance(1, false) as f64;
        }
        self.rewind();
        forecast
    }

    /// Makes about this many moves, and says whether any are left.
    pub(super) fn exercise(&mut self, moves: usize) -> bool {
        self.advance(moves / BATCH, false);
        !self.moves.is_empty()
    }

    /// The number of solutions, unless that would take many more than `moves`.
    pub(super) fn count(&mut self, position: &Position, moves: usize) -> Option<u64> {
        if position.missing() == 0 {
            return Some(1);
        }
        let batches = self.load_if_small(position, moves)?;
        let count = self.advance(batches, false);
        self.moves.is_empty().then_some(count)
    }

    /// The queens of at least `enough` solutions, or else of all, unless that would take many more
    /// than `moves`.
    pub(super) fn solutions(
        &mut self,
        position: &Position,
        enough: usize,
        moves: usize,
    ) -> Option<Vec<Vec<Square>>> {
        const STRIDE: usize = 16;
        if position.missing() == 0 {
            return Some(vec![position.queens.clone()]);
        }
        let mut found = Vec::new();
        for _ in 0..self.load_if_small(position, moves)? / STRIDE {
            if self.advance(STRIDE, true) > 0 {
                let states = self.fresh.chunks_exact(self.width).zip(self.keys);
                for (state, _) in states.filter(|(_, key)| key & VACANT != 0) {
                    let lanes = state.iter().flat_map(|block| block.0).zip(&self.cells);
                    let queens = lanes.filter(|&(bits, _)| bits != 0).map(|(bits, cells)| {
                        position.cells[usize::from(cells[bits.trailing_zeros() as usize])].square
                    });
                    found.push(position.queens.iter().copied().chain(queens).collect());
                }
            }
            if self.moves.is_empty() || found.len() >= enough {
                return Some(found);
            }
        }
        None
    }

    /// If the forecast is at most `moves`, the batches to allow before calling it wrong.
    fn load_if_small(&mut self, position: &Position, moves: usize) -> Option<usize> {
        let is_small =
            self.load(position) && self.forecast(&mut Random::new(0)).moves <= moves as f64;
        is_small.then_some(16 * moves / BATCH)
    }

    /// Makes up to this many batches of moves, and returns how many solutions they finished.
    fn advance(&mut self, batches: usize, until_solved: bool) -> u64 {
        dispatch!(Level::new(), simd => {
            // A constant width unrolls the loops over a state.
            match self.width {
                1 => self.run(simd, 1, batches, until_solved),
                2 => self.run(simd, 2, batches, until_solved),
                3 => self.run(simd, 3, batches, until_solved),
                4 => self.run(simd, 4, batches, until_solved),
                width => self.run(simd, width, batches, until_solved),
            }
        })
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, width: usize, batches: usize, until_solved: bool) -> u64 {
        let mut solved = 0;
        for _ in 0..batches {
            if self.moves.is_empty() || (until_solved && solved > 0) {
                break;
            }
            let alive = self.make_moves(simd, width);
            solved += self.stack_moves(width, alive);
        }
        solved
    }

    /// Makes a batch of moves. Returns how many states it kept: those in which every vacant line
    /// still has an open cell.
    #[inline(always)]
    fn make_moves<S: Simd>(&mut self, simd: S, width: usize) -> usize {
        let numbers = u16x32::from_fn(simd, |lane| lane as u16);
        let rest = self.moves.len().saturating_sub(BATCH);
        let (states, survivors) = (&self.states[..], &self.survivors[..]);
        let fresh = &mut self.fresh[..BATCH * width];
        let mut keys = [0; BATCH];
        let mut alive = 0;
        for made in &self.moves[rest..] {
            let state = &states[made.state as usize..][..width];
            let survivors = &survivors[made.cell as usize * width..][..width];
            let next = &mut fresh[alive % BATCH * width..][..width];
            let mut least = u16x32::splat(simd, u16::MAX);
            for block in 0..width {
                let lanes = u16x32::load_array_ref(simd, &state[block].0)
                    & u16x32::load_array_ref(simd, &survivors[block].0);
                lanes.store_array(&mut next[block].0);
                let line = numbers + (block * LANES) as u16;
                least = least.min(lanes.count_ones() << LINE_BITS | line | (!lanes & VACANT));
            }
            let key = least.reduce_min();
            keys[alive % BATCH] = key;
            alive += usize::from(key >= 2 << LINE_BITS);
        }
        self.keys = keys;
        self.moves.truncate(rest);
        alive
    }

    /// Stacks the fresh states, each with a move for every open cell of its shortest line.
    /// Returns how many of them are solutions instead.
    #[inline(always)]
    fn stack_moves(&mut self, width: usize, alive: usize) -> u64 {
        let from = self.moves.last().map_or(0, |top| top.state as usize) + width;
        if self.states.len() < from + BATCH * width {
            self.states.resize(from + BATCH * width, EMPTY);
        }
        self.states[from..][..alive * width].copy_from_slice(&self.fresh[..alive * width]);
        let mut top = self.moves.len();
        self.moves.resize(top + alive * 2 + 16, Move::default());
        let mut solved = 0;
        for (index, &key) in self.keys[..alive].iter().enumerate() {
            if key & VACANT != 0 {
                solved += 1;
                continue;
            }
            let line = usize::from(key) % (1 << LINE_BITS);
            let length = usize::from(key >> LINE_BITS) - 1;
            if length > 2 {
                self.moves.resize(self.moves.len() + length - 2, Move::default());
            }
            let mut open = *lane(&mut self.fresh[index * width..], line) & !VACANT;
            let (state, cells) = ((from + index * width) as u32, &self.cells[line]);
            let mut next_move = || {
                let cell = cells[open.trailing_zeros() as usize].into();
                open &= open.wrapping_sub(1);
                Move { state, cell }
            };
            // Most lines have one open cell or two. Writing two regardless saves a branch.
            let slots = &mut self.moves[top..top + 16];
            slots[..2].fill_with(&mut next_move);
            if length > 2 {
                slots[2..length].fill_with(next_move);
            }
            top += length;
        }
        self.moves.truncate(top);
        solved
    }
}

#[inline(always)]
fn lane(state: &mut [Block], line: usize) -> &mut u16 {
    &mut state[line / LANES].0[line % LANES]
}
