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
        let slots = self.slots.as_mut_slice();
        let (lanes, barred) = (S::u32s::LEN, S::u32s::splat(simd, barred));
        let [central, low_codes, high_codes] = stream.arrays();
        let mut kept = 0;
        for first in groups.clone().step_by(TILE) {
            let tile_start = kept / PACKET;
            let starts = &stream.starts[first..=groups.end.min(first + TILE)];
            for (slot, &[start, end]) in starts.array_windows().enumerate() {
                let mut packet = kept / PACKET;
                for run in start..end.min(central.len()) {
                    let (room, mut passed) = (&mut low[kept..][..RUN], 0);
                    for first in (0..RUN).step_by(lanes) {
                        let passes = (load(simd, &central[run], first) & barred).simd_eq(0);
                        let survivors = load(simd, &low_codes[run], first).compress(passes);
                        survivors.store_slice(&mut room[passed..][..lanes]);
                        if WIDE {
                            let survivors = load(simd, &high_codes[run], first).compress(passes);
                            survivors.store_slice(&mut high[kept + passed..][..lanes]);
                        }
                        passed += passes.to_bitmask().count_ones() as usize;
                    }
                    kept += passed;
                }
                low[kept..][..PACKET].fill(NO_PLACEMENT);
                kept = kept.next_multiple_of(PACKET);
                loop {
                    slots[packet..][..32].fill(slot as u8);
                    packet += 32;
                    if packet >= kept / PACKET {
                        break;
                    }
                }
            }
            self.tiles.push(tile_start..kept / PACKET);
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, run: &Run, first: usize) -> S::u32s {
    S::u32s::from_slice(simd, &run.0[first..first + S::u32s::LEN])
}
