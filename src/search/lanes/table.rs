//! A position as vectors.
//!
//! A state has one 16-bit lane for each row and each column:
//!
//! ```text
//!   bit 15       bits 14..0
//!   [ vacant ]   [ which of the line's first 15 cells are still open ]
//! ```
//!
//! If any line is longer, every line gets a second lane, for 16 cells more. All the first lanes
//! come before all the second ones.

use crate::search::position::{Position, least_at};

pub(super) const LANES: usize = 32;
pub(super) const VACANT: u16 = 1 << 15;
/// The cells that a first lane holds, and that both do.
pub(super) const SHORT: usize = 15;
pub(super) const LONG: usize = 31;
/// This many lines leave no room in a key for fares, and more do not fit at all.
const MAX_LINES: usize = 1 << 11;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Block(pub(super) [u16; LANES]);

pub(super) const EMPTY: Block = Block([0; LANES]);

#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    /// How many blocks give each line a lane.
    pub(super) blocks: usize,
    pub(super) is_long: bool,
}

impl Shape {
    /// Blocks in a state.
    #[inline(always)]
    pub(super) fn width(self) -> usize {
        self.blocks << u32::from(self.is_long)
    }

    /// A line's open cells. Bit 15 is unused.
    #[inline(always)]
    pub(super) fn open_cells(self, state: &[Block], line: usize) -> u32 {
        let lane = |skipped: usize| state[skipped + line / LANES].0[line % LANES];
        let second = if self.is_long { lane(self.blocks) } else { 0 };
        u32::from(lane(0) & !VACANT) | u32::from(second) << 16
    }

    fn set(self, state: &mut [Block], line: usize, bit: usize) {
        state[bit / 16 * self.blocks + line / LANES].0[line % LANES] |= 1 << (bit % 16);
    }
}

#[derive(Default)]
pub(super) struct Table {
    pub(super) shape: Shape,
    pub(super) start: Vec<Block>,
    /// For each cell, the bits that survive a queen there. Its own bit in its row is among them,
    /// so that a finished state spells out its solution.
    pub(super) survivors: Vec<Block>,
    /// For each line, the cell that each bit stands for. The last entry stands for "no bit".
    pub(super) cells: Vec<[u16; 33]>,
    /// The search branches on the line with the least *key*: its number in the bits of `line_mask`,
    /// above those its open cells times its fare, and at the top whether it is filled.
    pub(super) fares: Vec<Block>,
    pub(super) line_mask: u16,
    pub(super) first_line: usize,
    /// For each line of any kind, the bits that a queen on it clears.
    cleared: Vec<Block>,
}

impl Table {
    /// Whether the position fits.
    pub(super) fn load(&mut self, position: &Position) -> bool {
        let lines = position.needed;
        let longest = position.lengths[..lines].iter().max().map_or(0, |&length| length as usize);
        if lines > MAX_LINES || longest > LONG {
            return false;
        }
        let shape = Shape { blocks: lines.div_ceil(LANES), is_long: longest > SHORT };
        let width = shape.width();
        self.shape = shape;
        self.set_fares(position);
        self.cells.resize(lines, [0; 33]);
        self.start.clear();
        self.start.resize(width, EMPTY);
        self.cleared.clear();
        self.cleared.resize(position.lengths.len() * width, EMPTY);
        // Bit 15, after a first lane's cells, is `VACANT`.
        for line in 0..lines {
            shape.set(&mut self.start, line, SHORT);
            shape.set(&mut self.cleared[line * width..], line, SHORT);
        }

        let mut lengths = vec![0; lines];
        let mut row_bits = Vec::with_capacity(position.cells.len());
        for (index, cell) in position.cells.iter().enumerate() {
            let through = cell.lines();
            let mut bit = 0;
            for line in [through[1], through[0]] {
                // The cells of a second lane skip that bit.
                bit = lengths[line] + usize::from(lengths[line] >= SHORT);
                lengths[line] += 1;
                self.cells[line][bit] = index as u16;
                shape.set(&mut self.start, line, bit);
                for other in through {
                    shape.set(&mut self.cleared[other * width..], line, bit);
                }
            }
            row_bits.push(bit);
        }

        self.survivors.resize(position.cells.len() * width, EMPTY);
        let states = self.survivors.chunks_exact_mut(width);
        for ((state, cell), row_bit) in states.zip(&position.cells).zip(row_bits) {
            let [row, column, rising, falling] = cell.lines();
            for (block, Block(lanes)) in state.iter_mut().enumerate() {
                let cleared = |line: usize| &self.cleared[line * width + block].0;
                let a = cleared(row);
                let b = cleared(column);
                let c = cleared(rising);
                let d = cleared(falling);
                for (i, lane) in lanes.iter_mut().enumerate() {
                    *lane = !(a[i] | b[i] | c[i] | d[i]);
                }
            }
            shape.set(state, row, row_bit);
        }
        true
    }

    /// Lines whose queens leave less to search are cheaper.
    fn set_fares(&mut self, position: &Position) {
        let work = position.work_by_line();
        self.first_line = least_at(&work);
        let each = work.iter().zip(&position.lengths).map(|(work, &length)| work / length as f32);
        let least = each.clone().fold(f32::MAX, f32::min);
        let unit = (self.shape.blocks * LANES).next_power_of_two();
        let dearest = (MAX_LINES / unit) as f32;
        self.line_mask = unit as u16 - 1;
        self.fares.resize(self.shape.blocks, EMPTY);
        for (line, work) in each.enumerate() {
            // No fare is more than twice another, so a forced queen costs no more than a choice.
            let fare = (work / least * dearest / 2.0).ceil().clamp(1.0, dearest);
            self.fares[line / LANES].0[line % LANES] = fare as u16 * unit as u16;
        }
    }
}
