//! The sliced list of the tree kernel: placements sorted into a tree by the diagonals they take.
//!
//! ```text
//! root ─┬─ take diagonal 11 ─┬─ take 47 too ─── leaf
//!       │                    └─ leaf
//!       ├─ take 46 ───────────── leaf
//!       └─ leaf
//! ```
//!
//! Every placement is in one leaf, and takes all the diagonals on the way there.

mod grow;
mod node;

use fearless_simd::{mask8x64, prelude::*, u8x64};

use self::grow::{Grower, Member};
pub(crate) use self::node::{BUNDLE, Bundle, LEAF_BUNDLES, Node, byte_of};
use super::busy::{Busy, Streams};
use super::codes::CODE_ROWS;
use super::pages::Pages;
use super::placements::Placements;
use super::plane::Plane;
use crate::Cancel;
use crate::count::method::ColumnSets;
use crate::count::method::quarter::{Diagonals, line_up};

/// It is really two trees, since a minor placement need not meet a minor streamed one.
#[derive(Debug)]
pub(crate) struct Tree {
    pub(crate) major: Vec<Node>,
    pub(crate) minor: Vec<Node>,
    pub(crate) bundles: Pages<Bundle>,
    /// For each placement of each bundle, its column set as a line of the table.
    pub(crate) lines: Pages<u16>,
    /// How many lines the table has: for each set of rows, one for each column set.
    pub(crate) table_lines: usize,
}

impl Tree {
    /// The placements of several sets of rows that take these column sets.
    #[inline(always)]
    pub(crate) fn new<S: Simd>(
        simd: S,
        row_sets: impl Iterator<Item = Placements>,
        sets: ColumnSets<'_>,
        streams: &Streams,
        cancel: &Cancel,
    ) -> Self {
        // The major members, and the minor ones.
        let mut kinds = [Vec::new(), Vec::new()];
        let mut table_lines = 0;
        let mut room = Vec::new();
        for placements in row_sets {
            for (nth, &set) in sets.all.iter().enumerate() {
                let members = placements.get(set, &mut room).iter().map(|placement| Member {
                    diagonals: line_up(placement.diagonals, sets.parity),
                    line: table_lines as u16,
                });
                kinds[usize::from(nth >= sets.major)].extend(members);
                table_lines += 1;
            }
        }

        let busy = Busy::new(streams).shares();
        let lengths = lengths_at_roots(streams);
        let mut roots = [Vec::new(), Vec::new()];
        let mut len = 0;
        for (nth, members) in kinds.iter_mut().enumerate() {
            let grower = Grower::new(simd, &busy, cancel, len / BUNDLE);
            roots[nth] = grower.grow_root(members, lengths[nth]);
            // The last bundle is padded with placements that every queen attacks.
            let filler = Member { diagonals: Diagonals::MAX, line: 0 };
            members.resize(members.len().next_multiple_of(BUNDLE), filler);
            len += members.len();
        }

        let mut lines = Pages::<u16>::zeroed(len);
        let mut bundles = Pages::<Bundle>::zeroed(len / BUNDLE);
        let planes: &mut [Plane] = bytemuck::cast_slice_mut(&mut bundles);
        let eights = kinds.iter().flat_map(|members| members.as_chunks::<8>().0);
        for ((eight, plane), lines) in eights.zip(planes).zip(lines.as_chunks_mut().0) {
            slice(simd, eight).store_array(&mut plane.0);
            *lines = eight.map(|member| member.line);
        }
        let [major, minor] = roots;
        Self { major, minor, bundles, lines, table_lines }
    }

    pub(crate) fn bytes(&self) -> usize {
        let nodes = size_of_val(&self.major[..]) + size_of_val(&self.minor[..]);
        nodes + size_of_val(&self.bundles[..]) + size_of_val(&self.lines[..])
    }
}

/// About how many streamed placements go down the major tree together, and down the minor one.
fn lengths_at_roots(streams: &Streams) -> [f32; 2] {
    let further_queens = streams.queens.saturating_sub(CODE_ROWS as u32);
    let parts = (streams.width as f32).powi(further_queens as i32);
    let length = |sets: usize| sets as f32 * streams.placements_per_set() / parts;
    [length(streams.sets.all.len()), length(streams.sets.major().len())]
}

/// Turns a word for each placement into a byte for each diagonal.
#[inline(always)]
fn slice<S: Simd>(simd: S, eight: &[Member; 8]) -> u8x64<S> {
    const RISING: Diagonals = 0xffff_ffff;
    let mut bytes = u8x64::splat(simd, 0);
    for (nth, member) in eight.iter().enumerate() {
        let diagonals = member.diagonals;
        let in_order = diagonals & RISING | diagonals.reverse_bits() << 32;
        let bit = u8x64::splat(simd, 1 << nth);
        bytes = mask8x64::from_bitmask(simd, in_order).select(bytes | bit, bytes);
    }
    bytes
}
