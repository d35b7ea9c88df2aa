//! The open squares of many lines, as a table of bits.

use std::cmp::Reverse;

use crate::Square;
use crate::search::{Bits, Halt, MAX_FREE_ROWS, Meter};
use crate::solve::Direction::{self, Column, Falling, Rising, Row};
use crate::solve::open::{Open, places};

/// The most squares in a table. That is the whole of an empty board up to N = 16,384.
const MAX_SQUARES: u64 = 1 << 28;

/// A line's bits are its squares in the order of their rows, or for a row, of their columns.
pub(in crate::solve) struct Grid {
    pub(super) direction: Direction,
    pub(super) size: u32,
    pub(super) lines: Vec<u32>,
    width: usize,
    words: Vec<u64>,
}

impl Grid {
    /// Whether a table can hold all the free rows, or all the free columns.
    pub(in crate::solve) fn holds_all(open: &Open) -> bool {
        open.missing as u64 * u64::from(open.size) <= MAX_SQUARES
    }

    /// The free rows or columns, or if they are too many, those likely to be short of room.
    pub(in crate::solve) fn of(
        open: &Open,
        direction: Direction,
        meter: &Meter,
    ) -> Result<Self, Halt> {
        let mut lines: Vec<_> = open.free_lines(direction).collect();
        if !Self::holds_all(open) {
            sort_by_room(&mut lines, open, direction);
            lines.truncate((MAX_SQUARES / u64::from(open.size)) as usize);
        }
        let width = open.width();
        meter.spend(lines.len() * width)?;
        let mut words = vec![0; lines.len() * width];
        for (&line, words) in lines.iter().zip(words.chunks_exact_mut(width)) {
            open.read(direction, line, words);
        }
        Ok(Self { direction, size: open.size, lines, width, words })
    }

    /// From a table of all the free rows, that of the rising diagonals, if it is not too large.
    pub(super) fn rising(&self, meter: &Meter) -> Result<Option<Self>, Halt> {
        let size = self.size;
        let width = self.width;
        let lines = self.lines_met(Rising);
        if lines.len() as u64 * u64::from(size) > 2 * MAX_SQUARES {
            return Ok(None);
        }
        let mut starts = vec![0; 2 * size as usize];
        for (index, &line) in lines.iter().enumerate() {
            starts[line as usize] = index * width;
        }
        let mut words = vec![0; lines.len() * width];
        for (index, &row) in self.lines.iter().enumerate() {
            if index % 64 == 63 {
                meter.spend(64 * self.length(index))?;
            }
            places(self.line(index)).for_each(|column| {
                words[starts[(row + column) as usize] + row as usize / 64] |= 1 << (row % 64);
            });
        }
        Ok(Some(Self { direction: Rising, size, lines, width, words }))
    }

    #[inline]
    pub(super) fn line(&self, index: usize) -> &[u64] {
        &self.words[index * self.width..][..self.width]
    }

    pub(super) fn length(&self, index: usize) -> usize {
        self.line(index).iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(in crate::solve) fn open_squares(&self) -> usize {
        (0..self.lines.len()).map(|index| self.length(index)).sum()
    }

    /// The lines of another direction that pass through its open squares, in order.
    pub(super) fn lines_met(&self, to: Direction) -> Vec<u32> {
        let crossing = Crossing { grid: self, to };
        let mut met = Bits::none(crossing.slots());
        for index in 0..self.lines.len() {
            crossing.add_slots(index, &mut met);
        }
        let mut lines: Vec<_> = met.iter().map(|slot| crossing.number(slot)).collect();
        lines.sort_unstable();
        lines
    }
}

/// Puts first the lines that are likely to be short of room. If they are too many to count their
/// open squares, it goes by their blocked squares, and drops the lines that have none.
fn sort_by_room(lines: &mut Vec<u32>, open: &Open, direction: Direction) {
    if open.missing <= MAX_FREE_ROWS as usize {
        let across: Vec<_> = open.free_lines(direction.across()).collect();
        lines.sort_by_cached_key(|&line| {
            across.iter().filter(|&&at| open.contains(direction.square(line, at))).count()
        });
    } else {
        let blocked = |line: u32| -> u32 {
            open.blocked_on(direction, line).iter().map(|(_, bits)| bits.count_ones()).sum()
        };
        lines.retain(|&line| blocked(line) > 0);
        lines.sort_by_cached_key(|&line| Reverse(blocked(line)));
    }
}

/// How the lines of a table cross those of another direction. Each of those has a *slot*, so chosen
/// that the squares of any line in the table meet consecutive slots.
#[derive(Clone, Copy)]
pub(super) struct Crossing<'a> {
    pub(super) grid: &'a Grid,
    pub(super) to: Direction,
}

impl Crossing<'_> {
    pub(super) fn slots(self) -> u32 {
        self.grid.size * if self.grid.direction == Rising { 4 } else { 2 }
    }

    /// The slot that goes with a line's first bit.
    #[inline]
    pub(super) fn first_slot(self, index: usize) -> u32 {
        let line = self.grid.lines[index];
        let size = self.grid.size;
        match (self.grid.direction, self.to) {
            (_, Row | Column) => 0,
            (_, Rising) => line,
            // A diagonal meets every other one, so the even ones come first, after N spare slots.
            (Rising, Falling) => (3 * size - 1 - line) / 2 + (3 * size - 1 - line) % 2 * size,
            (_, Falling) => size - 1 - line,
        }
    }

    /// The number of the line that has this slot.
    pub(super) fn number(self, slot: u32) -> u32 {
        let size = self.grid.size;
        match (self.grid.direction, self.to) {
            (Row, Falling) => 2 * size - 2 - slot,
            (Rising, Falling) => 2 * (slot % size) + slot / size - 1,
            _ => slot,
        }
    }

    /// Where a row or column meets the line in this slot.
    pub(super) fn square(self, index: usize, slot: u32) -> Square {
        self.grid.direction.square(self.grid.lines[index], slot - self.first_slot(index))
    }

    /// Adds the slots that a line meets on open squares.
    pub(super) fn add_slots(self, index: usize, slots: &mut Bits) {
        let words = (self.first_slot(index)..).step_by(64).zip(self.grid.line(index));
        words.for_each(|(from, &word)| slots.insert_window(from, word));
    }

    /// The first of these slots that a line meets on an open square, from a word on.
    /// Moves `word` up to it.
    #[inline]
    pub(super) fn next(self, index: usize, word: &mut usize, among: &Bits) -> Option<u32> {
        let first = self.first_slot(index);
        let words = self.grid.line(index);
        while let Some(&bits) = words.get(*word) {
            let from = first + 64 * *word as u32;
            let met = bits & among.window(from);
            if met != 0 {
                return Some(from + met.trailing_zeros());
            }
            *word += 1;
        }
        None
    }
}
