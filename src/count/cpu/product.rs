//! The loops of one product: every cluster against the streamed placements that pass its filter.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::filter::{Survivors, TILE};
use super::prefetch::prefetch;
use super::probe::{Counts, Spared};
use super::table::Table;
use crate::Cancel;
use crate::count::lists::{BYTES, Block, Plane, Product, RUN};

/// The stream is taken in stretches of about this many runs, which stay in the second-level cache.
const STRETCH: usize = 131_072 / RUN;

pub(super) struct Multiplier {
    survivors: Survivors,
    spared: Spared,
    counts: Box<Counts>,
}

impl Multiplier {
    pub(super) fn new() -> Self {
        let counts = Box::new([Plane([0; BYTES]); TILE]);
        Self { survivors: Survivors::default(), spared: Spared::new(), counts }
    }

    /// Fills a line of `table` for each owner, with a cell for each streamed group.
    /// Returns `None` if cancelled.
    pub(super) fn multiply<S: Simd>(
        &mut self,
        simd: S,
        product: &Product,
        table: &mut Table,
        cancel: &Cancel,
    ) -> Option<()> {
        table.clear(product.owners, product.groups);
        let starts = &product.stream.starts;
        let mut first = 0;
        while first < product.groups {
            let mut ends = (first + TILE..product.groups).step_by(TILE);
            let end =
                ends.find(|&end| starts[end] - starts[first] >= STRETCH).unwrap_or(product.groups);
            let mut upcoming = product.sliced.blocks.iter().skip(1);
            for cluster in &product.sliced.clusters {
                if cancel.is_cancelled() {
                    return None;
                }
                self.filter(simd, product, first..end, product.barred(cluster));
                for block in product.sliced.blocks_of(cluster) {
                    simd.vectorize(
                        #[inline(always)]
                        || self.spared.fill(simd, block, product, cluster.common),
                    );
                    if let Some(next) = upcoming.next() {
                        prefetch(simd, next, product.stream.width as usize);
                    }
                    self.probe_block(simd, product.stream.pairs(), block, table, first / TILE);
                }
            }
            first = end;
        }
        Some(())
    }

    fn filter<S: Simd>(&mut self, simd: S, product: &Product, groups: Range<usize>, barred: u32) {
        let stream = &product.stream;
        simd.vectorize(
            #[inline(always)]
            || match stream.pairs() {
                ..=4 => self.survivors.pick::<S, false>(simd, stream, groups, barred),
                _ => self.survivors.pick::<S, true>(simd, stream, groups, barred),
            },
        );
    }

    fn probe_block<S: Simd>(
        &mut self,
        simd: S,
        pairs: usize,
        block: &Block,
        table: &mut Table,
        first_tile: usize,
    ) {
        let Self { survivors, spared, counts } = self;
        for tile in 0..survivors.tiles.len() {
            simd.vectorize(
                #[inline(always)]
                || match pairs {
                    1 => spared.probe::<S, 1>(simd, survivors, tile, counts),
                    2 => spared.probe::<S, 2>(simd, survivors, tile, counts),
                    3 => spared.probe::<S, 3>(simd, survivors, tile, counts),
                    4 => spared.probe::<S, 4>(simd, survivors, tile, counts),
                    5 => spared.probe::<S, 5>(simd, survivors, tile, counts),
                    6 => spared.probe::<S, 6>(simd, survivors, tile, counts),
                    // The second moment allows no more than 14 queens in a quarter.
                    _ => spared.probe::<S, 7>(simd, survivors, tile, counts),
                },
            );
            simd.vectorize(
                #[inline(always)]
                || table.tally(simd, counts, block, first_tile + tile),
            );
        }
    }
}
