//! Picking the streamed placements that a cluster's common diagonals do not rule out.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::count::lists::{NO_PLACEMENT, RUN, Run, Stream};

/// Survivors are probed this many at a time, all from one group.
pub(super) const PACKET: usize = 4;

/// Counts are tallied for this many groups at a time.
pub(super) const TILE: usize = 16;

/// The codes that passed, in packets. One flat run of packets spans a tile of groups, so that the
/// groups' different sizes cost no branches.
#[derive(Default)]
pub(super) struct Survivors {
    pub(super) codes: [Vec<u32>; 2],
    /// For each packet, its group's place in the tile.
    pub(super) slots: Vec<u8>,
    /// For each tile, its packets.
    pub(super) tiles: Vec<Range<usize>>,
}

impl Survivors {
    /// `groups` must start on a tile.
    #[inline(always)]
    pub(super) fn pick<S: Simd, const WIDE: bool>(
        &mut self,
        simd: S,
        stream: &Stream,
        groups: Range<usize>,
        barred: u32,
    ) {
        let room = (stream.starts[groups.end] - stream.starts[groups.start] + 1) * RUN;
        if self.codes[0].len() < room {
            self.codes.iter_mut().for_each(|codes| codes.resize(room, 0));
            self.slots.resize(room / PACKET + 32, 0);
        }
        self.tiles.clear();
        let [low, high] = self.codes.each_mut().map(Vec::as_mut_slice);
        let (lanes, barred) = (S::u32s::LEN, S::u32s::splat(simd, barred));
        let (mut kept, mut tile_start) = (0, 0);
        for group in groups.clone() {
            let first_packet = kept / PACKET;
            let runs = stream.starts[group]..stream.starts[group + 1];
            let words = stream.central[runs.clone()].iter().zip(&stream.codes[0][runs.clone()]);
            for (run, (central, codes)) in runs.zip(words) {
                for first in (0..RUN).step_by(lanes) {
                    let passes = (load(simd, central, first) & barred).simd_eq(0);
                    load(simd, codes, first)
                        .compress(passes)
                        .store_slice(&mut low[kept..kept + lanes]);
                    if WIDE {
                        let codes = load(simd, &stream.codes[1][run], first);
                        codes.compress(passes).store_slice(&mut high[kept..kept + lanes]);
                    }
                    kept += passes.to_bitmask().count_ones() as usize;
                }
            }
            low[kept..kept + PACKET].fill(NO_PLACEMENT);
            kept = kept.next_multiple_of(PACKET);

            let mut packet = first_packet;
            loop {
                self.slots[packet..packet + 32].fill((group % TILE) as u8);
                packet += 32;
                if packet >= kept / PACKET {
                    break;
                }
            }
            if (group + 1) % TILE == 0 || group + 1 == groups.end {
                self.tiles.push(tile_start..kept / PACKET);
                tile_start = kept / PACKET;
            }
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, run: &Run, first: usize) -> S::u32s {
    S::u32s::from_slice(simd, &run.0[first..first + S::u32s::LEN])
}
