//! The innermost loop.
//!
//! One move is a long chain of dependent instructions, which ends in a branch that nobody can
//! predict. So we make a batch of them at once, from the top of a stack, without branching.

use fearless_simd::{Level, dispatch, prelude::*, u16x32};

use super::table::{Block, EMPTY, LANES, LONG, SHORT, Shape, Table, VACANT};
use crate::ground::members;

pub(super) const BATCH: usize = 32;

/// A queen that waits to be tried.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    /// Where its state begins in the stack.
    state: u32,
    cell: u32,
}

#[derive(Default)]
pub(super) struct Stack {
    states: Vec<Block>,
    pub(super) moves: Vec<Move>,
    /// The states that the last batch led to, and the least key of each.
    fresh: Vec<Block>,
    keys: [u16; BATCH],
    /// A bit for each of those in which every vacant line has an open cell.
    alive: u32,
    /// How many moves it has ever made.
    pub(super) made: u64,
}

impl Stack {
    pub(super) fn restart(&mut self, table: &Table) {
        let width = table.shape.width();
        self.fresh.resize(BATCH * width, EMPTY);
        self.states.resize(self.states.len().max(width), EMPTY);
        self.states[..width].copy_from_slice(&table.start);
        let open = table.shape.open_cells(&table.start, table.first_line);
        let cells = (0..32).filter(|bit| open >> bit & 1 == 1);
        let cells = cells.map(|bit| table.cells[table.first_line][bit].into());
        self.moves.clear();
        self.moves.extend(cells.map(|cell| Move { state: 0, cell }));
    }

    /// The states that the last batch finished.
    pub(super) fn solved(&self, shape: Shape) -> impl Iterator<Item = &[Block]> {
        // A mask first, since which states are finished is a branch that nobody can predict.
        let mut finished = 0;
        for (index, key) in self.keys.iter().enumerate() {
            finished |= u32::from(key & VACANT != 0) << index;
        }
        let width = shape.width();
        members(finished).map(move |index| &self.fresh[index * width..][..width])
    }

    /// Makes up to this many batches of moves, and returns how many solutions they finished.
    pub(super) fn advance(&mut self, table: &Table, batches: usize) -> u64 {
        let mut left = batches;
        let mut solved = 0;
        dispatch!(Level::new(), simd => {
            while left > 0 && !self.moves.is_empty() {
                left -= 1;
                solved += self.unrolled_batch(simd, table);
            }
            solved
        })
    }

    /// A constant shape unrolls the loops over a state.
    #[inline(always)]
    fn unrolled_batch<S: Simd>(&mut self, simd: S, table: &Table) -> u64 {
        // An x86 without AVX2 is rare, and its five copies would take very long to compile.
        if const { cfg!(any(target_arch = "x86", target_arch = "x86_64")) && S::u8s::LEN < 32 } {
            return self.batch(simd, table, table.shape.blocks, table.shape.is_long);
        }
        match table.shape {
            Shape { blocks: 1, is_long: false } => self.batch(simd, table, 1, false),
            Shape { blocks: 2, is_long: false } => self.batch(simd, table, 2, false),
            Shape { blocks: 2, is_long: true } => self.batch(simd, table, 2, true),
            Shape { blocks: 3, is_long: false } => self.batch(simd, table, 3, false),
            Shape { blocks, is_long } => self.batch(simd, table, blocks, is_long),
        }
    }

    #[inline(always)]
    fn batch<S: Simd>(&mut self, simd: S, table: &Table, blocks: usize, is_long: bool) -> u64 {
        self.make_moves(simd, table, Shape { blocks, is_long });
        self.stack_moves(table, Shape { blocks, is_long })
    }

    /// Makes a batch of moves. Dead states keep their places, so that no move waits for the last.
    #[inline(always)]
    fn make_moves<S: Simd>(&mut self, simd: S, table: &Table, shape: Shape) {
        let width = shape.width();
        let fares = &table.fares[..shape.blocks];
        let numbers = u16x32::from_fn(simd, |lane| lane as u16);
        let rest = self.moves.len().saturating_sub(BATCH);
        let states = &self.states[..];
        let fresh = &mut self.fresh[..BATCH * width];
        let mut keys = [0; BATCH];
        let results = fresh.chunks_exact_mut(width).zip(&mut keys);
        for (made, (next, key)) in self.moves[rest..].iter().zip(results) {
            let state = &states[made.state as usize..][..width];
            let survivors = &table.survivors[made.cell as usize * width..][..width];
            let mut least = u16x32::splat(simd, u16::MAX);
            for (block, fares) in fares.iter().enumerate() {
                let lanes = and(simd, &state[block], &survivors[block], &mut next[block]);
                let mut open = (lanes & !VACANT).count_ones();
                if shape.is_long {
                    let block = block + shape.blocks;
                    let more = and(simd, &state[block], &survivors[block], &mut next[block]);
                    open = (open + more.count_ones()).min(SHORT as u16);
                }
                let fare = open * u16x32::load_array_ref(simd, &fares.0);
                least = least.min(fare | (numbers + (block * LANES) as u16) | (!lanes & VACANT));
            }
            *key = least.reduce_min();
        }
        let alive = u16x32::load_array_ref(simd, &keys).simd_gt(table.line_mask);
        self.keys = keys;
        self.alive = alive.to_bitmask() as u32;
        self.made += (self.moves.len() - rest) as u64;
        self.moves.truncate(rest);
    }

    /// Stacks the living states, each with a move for every open cell of its chosen line.
    /// Returns how many of them are solutions instead.
    #[inline(always)]
    fn stack_moves(&mut self, table: &Table, shape: Shape) -> u64 {
        let width = shape.width();
        let from = self.moves.last().map_or(0, |top| top.state as usize) + width;
        if self.states.len() < from + BATCH * width {
            self.states.resize(from + BATCH * width, EMPTY);
        }
        let mut top = self.moves.len();
        let mut solved = 0;
        self.moves.resize(top + 2 * self.alive.count_ones() as usize + LONG, Move::default());
        let places = self.states[from..].chunks_exact_mut(width);
        for ((kept, place), index) in places.enumerate().zip(members(self.alive)) {
            let key = self.keys[index % BATCH];
            let fresh = &self.fresh[index * width..][..width];
            if key & VACANT != 0 {
                solved += 1;
                continue;
            }
            place.copy_from_slice(fresh);
            let line = usize::from(key & table.line_mask);
            let mut open = shape.open_cells(fresh, line);
            let length = open.count_ones() as usize;
            let state = (from + kept * width) as u32;
            let cells = &table.cells[line];
            let mut next_move = || {
                let cell = cells[open.trailing_zeros() as usize].into();
                open &= open.wrapping_sub(1);
                Move { state, cell }
            };
            // Most lines have one open cell or two. Writing two regardless saves a branch.
            self.moves[top..top + 2].fill_with(&mut next_move);
            if length > 2 {
                self.moves[top + 2..top + length].fill_with(next_move);
                self.moves.resize(self.moves.len() + length - 2, Move::default());
            }
            top += length;
        }
        self.moves.truncate(top);
        solved
    }
}

#[inline(always)]
fn and<S: Simd>(simd: S, a: &Block, b: &Block, result: &mut Block) -> u16x32<S> {
    let lanes = u16x32::load_array_ref(simd, &a.0) & u16x32::load_array_ref(simd, &b.0);
    lanes.store_array(&mut result.0);
    lanes
}
