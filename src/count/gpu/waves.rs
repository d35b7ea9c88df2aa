//! Cutting products into waves: as much work as the survivors' buffer and the watchdog allow.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::batch::Product;
use super::buffers::{MOST_TASKS, MOST_WORKGROUPS};
use super::resident::{BLOCK_QUADS, RUN_QUADS};

/// A `Piece` of `piece.wgsl`, without its ticket. That file explains the fields, and fixes their order.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Piece {
    starts: u32,
    index: u32,
    plane: u32,
    low: u32,
    high: u32,
    first_set: u32,
    sets: u32,
    major_sets: u32,
    rows_low: u32,
    rows_high: u32,
    row_shift: u32,
    blocks_at: u32,
    blocks: u32,
    barred_at: u32,
    first_cluster: u32,
    clusters: u32,
    survivors_at: u32,
    stride: u32,
    lengths_at: u32,
    table_at: u32,
    lines: u32,
}

/// What one wave may use.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Room {
    pub(super) survivor_quads: u32,
    pub(super) lengths: u32,
    /// Before filtering. A wave has one block even if that is more.
    pub(super) probes: u64,
}

/// One dispatch of the filter and one of the probe.
#[derive(Default)]
pub(super) struct Wave {
    pub(super) pieces: Vec<Piece>,
    /// The most that any piece has.
    pub(super) blocks: u32,
    pub(super) sets: u32,
    pub(super) filtered_sets: u32,
    used: Room,
}

/// The waves for products of one shape. `None` if a single cluster's survivors may not fit.
pub(super) fn waves<'a>(
    products: impl Iterator<Item = &'a Product>,
    room: Room,
) -> Option<Vec<Wave>> {
    let mut waves = Vec::new();
    let mut wave = Wave::default();
    for product in products {
        let mut block = 0;
        let blocks = *product.slice.layout.first_blocks.last()?;
        while block < blocks && !product.sets.all.is_empty() {
            match wave.add(product, block, room) {
                Some(end) => block = end,
                None if wave.pieces.is_empty() => return None,
                None => waves.push(std::mem::take(&mut wave)),
            }
        }
    }
    if !wave.pieces.is_empty() {
        waves.push(wave);
    }
    Some(waves)
}

impl Wave {
    /// Adds the product's blocks from this one on, and returns where it had to stop.
    fn add(&mut self, product: &Product, first_block: u32, room: Room) -> Option<u32> {
        let stream = &product.stream.layout;
        let first_blocks = &product.slice.layout.first_blocks;
        let Range { start: first_set, end: end_set } = product.sets.all;
        let sets = product.sets.all.len() as u32;
        let quads = (stream.starts[end_set] - stream.starts[first_set]) * RUN_QUADS;
        let stride = if stream.rows.len() > 8 { 2 * quads } else { quads };
        let cluster_of =
            |block: u32| first_blocks.partition_point(|&first| first <= block) as u32 - 1;

        let first_cluster = cluster_of(first_block);
        let cluster_room = ((room.survivor_quads - self.used.survivor_quads) / stride)
            .min((room.lengths - self.used.lengths) / sets);
        let least_blocks = if self.pieces.is_empty() { 1 } else { 0 };
        let block_room = (room.probes.saturating_sub(self.used.probes) / (4 * u64::from(quads)))
            .clamp(least_blocks, MOST_WORKGROUPS.into());
        let end_cluster = ((first_cluster + cluster_room) as usize).min(first_blocks.len() - 1);
        let end = first_blocks[end_cluster].min(first_block + block_room as u32);
        if end <= first_block || self.pieces.len() == MOST_TASKS {
            return None;
        }
        let blocks = end - first_block;
        let clusters = cluster_of(end - 1) + 1 - first_cluster;

        let low_quads = stream.starts[stream.starts.len() - 1] * RUN_QUADS;
        let codes = product.stream.at + stream.codes;
        let rows = stream.rows.iter().rev().fold(0, |rows, &row| rows << 4 | u64::from(row));
        self.pieces.push(Piece {
            starts: product.stream.at,
            index: product.stream.at + stream.index,
            plane: stream.plane,
            low: codes,
            high: codes + low_quads,
            first_set: first_set as u32,
            sets,
            major_sets: product.sets.major().len() as u32,
            rows_low: rows as u32,
            rows_high: (rows >> 32) as u32,
            row_shift: product.row_shift,
            blocks_at: product.slice.at + first_block * BLOCK_QUADS,
            blocks,
            barred_at: product.slice.at + first_blocks[first_blocks.len() - 1] * BLOCK_QUADS,
            first_cluster,
            clusters,
            survivors_at: self.used.survivor_quads,
            stride,
            lengths_at: self.used.lengths,
            table_at: product.table_at,
            lines: product.lines,
        });
        self.used.survivor_quads += clusters * stride;
        self.used.lengths += clusters * sets;
        self.used.probes += u64::from(blocks) * 4 * u64::from(quads);
        self.blocks = self.blocks.max(blocks);
        self.sets = self.sets.max(sets);
        self.filtered_sets = self.filtered_sets.max(clusters * sets);
        Some(end)
    }
}
