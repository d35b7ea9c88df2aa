//! A product's counts, one for each pair of column sets.

use fearless_simd::{prelude::*, u8x16, u16x16};

use super::filter::TILE;
use super::probe::Counts;
use crate::count::lists::{BYTES, Block};

/// Marks a cell that a narrow counter could not hold. It must be counted again, exactly.
pub(super) const OVERFLOW: u16 = u16::MAX;

/// A matrix whose sides are padded with zeros to whole tiles.
#[derive(Default)]
pub(super) struct Table {
    /// Tile after tile; a tile has a strip for each line.
    pub(super) strips: Vec<Strip>,
    lines: usize,
}

/// The cells of one line in one tile.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Strip(pub(super) [u16; TILE]);

impl Table {
    pub(super) fn clear(&mut self, lines: usize, line_length: usize) {
        self.lines = lines.next_multiple_of(TILE);
        self.strips.clear();
        self.strips.resize(self.lines * line_length.div_ceil(TILE), Strip::default());
    }

    #[inline(always)]
    pub(super) fn tile(&self, tile: usize) -> &[Strip] {
        &self.strips[tile * self.lines..][..self.lines]
    }

    /// Adds each byte's counts to the line of its owner.
    #[inline(always)]
    pub(super) fn tally<S: Simd>(&mut self, simd: S, counts: &Counts, block: &Block, tile: usize) {
        let lanes = S::u8s::LEN;
        let strips = &mut self.strips[tile * self.lines..][..self.lines];
        let mut most = S::u8s::splat(simd, 0);
        for first in (0..BYTES).step_by(lanes) {
            let mut vectors = [most; TILE];
            for (vector, count) in vectors.iter_mut().zip(counts) {
                *vector = S::u8s::from_slice(simd, &count.0[first..first + lanes]);
                most = most.max(*vector);
            }
            if most.simd_eq(0).all_true() {
                continue;
            }
            let vectors = transpose(vectors);
            for (vector, owners) in
                vectors.iter().zip(block.owners[first..].chunks_exact(lanes / TILE))
            {
                for (bytes, &owner) in vector.as_slice().chunks_exact(TILE).zip(owners) {
                    let cells = &mut strips[usize::from(owner)].0;
                    let (low, high) = u8x16::from_slice(simd, bytes).widen();
                    low.combine(high)
                        .saturating_add(u16x16::load_array_ref(simd, cells))
                        .store_array(cells);
                }
            }
        }
        if most.simd_eq(u8::MAX).any_true() {
            self.mark_overflows(counts, block, tile);
        }
    }

    #[cold]
    fn mark_overflows(&mut self, counts: &Counts, block: &Block, tile: usize) {
        for (slot, count) in counts.iter().enumerate() {
            for (&count, &owner) in count.0.iter().zip(&block.owners) {
                if count == u8::MAX {
                    self.strips[tile * self.lines + usize::from(owner)].0[slot] = OVERFLOW;
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn transpose_into<S: Simd>(&self, simd: S, other: &mut Self) {
        other.lines = self.strips.len() / self.lines.max(1) * TILE;
        other.strips.resize(self.strips.len(), Strip::default());
        for (place, square) in self.strips.as_chunks::<TILE>().0.iter().enumerate() {
            let (tile, line) = (place * TILE / self.lines, place * TILE % self.lines);
            let mut vectors = [u16x16::splat(simd, 0); TILE];
            for (vector, strip) in vectors.iter_mut().zip(square) {
                *vector = u16x16::load_array_ref(simd, &strip.0);
            }
            let strips = &mut other.strips[line / TILE * other.lines + tile * TILE..][..TILE];
            for (vector, strip) in transpose(vectors).into_iter().zip(strips) {
                vector.store_array(&mut strip.0);
            }
        }
    }
}

/// Four perfect shuffles turn 16 vectors over: the 16 values of each lane end up side by side.
#[inline(always)]
fn transpose<S: Simd, V: SimdBase<S>>(vectors: [V; TILE]) -> [V; TILE] {
    shuffle(shuffle(shuffle(shuffle(vectors))))
}

/// Interleaves the lanes of the first half of the vectors with those of the second half.
#[inline(always)]
fn shuffle<S: Simd, V: SimdBase<S>>(vectors: [V; TILE]) -> [V; TILE] {
    let mut shuffled = vectors;
    for i in 0..TILE / 2 {
        (shuffled[2 * i], shuffled[2 * i + 1]) = vectors[i].interleave(vectors[TILE / 2 + i]);
    }
    shuffled
}
