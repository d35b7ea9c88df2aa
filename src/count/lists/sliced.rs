//! The bit-sliced side of a product.

use std::ops::Range;
use std::time::Duration;

use bytemuck::{Pod, Zeroable};

use super::pages::Pages;
use super::placements::Diagonals;
use crate::ground::members;

/// The bytes of a plane. Each holds up to eight placements, all with the same columns.
pub(crate) const BYTES: usize = 64;

/// One bit for each of a block's 512 placements.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Plane(pub(crate) [u8; BYTES]);

/// Up to 512 placements, stored by diagonal.
///
/// ```text
///                  byte 0     byte 1       byte 63
/// owners           group 17   group 4   …  group 230
/// present          11111111   00011111  …  11111111
/// taken[diagonal]  01001000   00000110  …  10000001
/// ```
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Block {
    pub(crate) taken: [Plane; 64],
    pub(crate) present: Plane,
    pub(crate) owners: [u16; BYTES],
}

/// Blocks whose placements all take the same few diagonals. No streamed placement that takes one
/// of those can fit any of them, so it need not be tried.
#[derive(Clone, Debug)]
pub(crate) struct Cluster {
    pub(crate) common: Diagonals,
    /// Its part of [`Sliced::blocks`].
    pub(crate) blocks: Range<usize>,
}

/// A quarter's placements, each in exactly one block.
#[derive(Debug)]
pub(crate) struct Sliced {
    pub(crate) blocks: Pages<Block>,
    pub(crate) clusters: Vec<Cluster>,
    /// No group has more placements than this.
    #[cfg_attr(not(feature = "gpu"), expect(dead_code))]
    pub(crate) largest_group: usize,
    pub(crate) build_time: Duration,
}

impl Block {
    /// Puts up to eight placements of one group in a byte.
    pub(super) fn fill(&mut self, byte: usize, owner: usize, placements: &[Diagonals]) {
        self.owners[byte] = owner as u16;
        for (bit, &placement) in placements.iter().enumerate() {
            self.present.0[byte] |= 1 << bit;
            for diagonal in members(placement) {
                self.taken[diagonal % 64].0[byte] |= 1 << bit;
            }
        }
    }
}

impl Sliced {
    pub(crate) fn blocks_of(&self, cluster: &Cluster) -> &[Block] {
        &self.blocks[cluster.blocks.clone()]
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.blocks[..]) + size_of_val(&self.clusters[..])
    }
}
