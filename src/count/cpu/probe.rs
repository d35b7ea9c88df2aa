//! Testing one streamed placement against a block of 512.

use fearless_simd::{prelude::*, u8x64};

use super::filter::{PACKET, Survivors, TILE};
use crate::count::lists::{
    BYTES, Block, Diagonals, NO_PLACEMENT, Plane, Product, columns_avoiding,
};
use crate::count::method::sets::full;
use crate::ground::members;

/// For each pair of streamed rows and each byte of a code, the block's placements that those two
/// queens spare. A probe is one load from each table.
pub(super) struct Spared {
    tables: Box<[[Plane; 256]; 8]>,
}

/// For each group of a tile and each byte of a block, how many pairs fit. 255 means at least 255.
pub(super) type Counts = [Plane; TILE];

#[inline(always)]
fn load<S: Simd>(simd: S, plane: &Plane) -> u8x64<S> {
    u8x64::load_array_ref(simd, &plane.0)
}

impl Spared {
    pub(super) fn new() -> Self {
        let tables = vec![[Plane([0; BYTES]); 256]; 8];
        Self { tables: tables.try_into().expect("there are eight tables") }
    }

    /// Fills only the entries that avoid `common`, since no survivor of the filter needs others.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(
        &mut self,
        simd: S,
        block: &Block,
        product: &Product,
        common: Diagonals,
    ) {
        let (width, lag) = (product.stream.width, product.lag);
        let free = |row: u32| members(columns_avoiding(common, row + lag) & full(width));
        let present = load(simd, &block.present);
        self.tables[0][0] = block.present;
        let (mut uppers, mut columns) = ([present; 16], [0; 16]);
        for (table, rows) in self.tables.iter_mut().zip(product.stream.rows.chunks(2)) {
            let mut count = 0;
            for column in free(rows[0]) {
                uppers[count % 16] = present & !attacked(simd, block, rows[0] + lag, column);
                columns[count % 16] = column as u8;
                count += 1;
            }
            let uppers = uppers.iter().zip(&columns).take(count);
            let Some(&lower_row) = rows.get(1) else {
                for (upper, &column) in uppers {
                    upper.store_array(&mut table[usize::from(column)].0);
                }
                continue;
            };
            for lower_column in free(lower_row) {
                let lower = !attacked(simd, block, lower_row + lag, lower_column);
                for (&upper, &column) in uppers.clone() {
                    let code = column + width as u8 * lower_column as u8;
                    (upper & lower).store_array(&mut table[usize::from(code)].0);
                }
            }
        }
        self.tables[0][NO_PLACEMENT as usize] = Plane([0; BYTES]);
    }

    /// Probes one tile of survivors, whose codes have `PAIRS` bytes.
    #[inline(always)]
    pub(super) fn probe<S: Simd, const PAIRS: usize>(
        &self,
        simd: S,
        survivors: &Survivors,
        tile: usize,
        counts: &mut Counts,
    ) {
        let packets = survivors.tiles[tile].clone();
        let low = &survivors.codes[0].as_chunks::<PACKET>().0[packets.clone()];
        let high = &survivors.codes[1].as_chunks::<PACKET>().0[packets.clone()];
        *counts = [Plane([0; BYTES]); TILE];
        for ((low, high), &slot) in low.iter().zip(high).zip(&survivors.slots[packets]) {
            let mut sum = u8x64::splat(simd, 0);
            for (low, high) in low.iter().zip(high) {
                let mut fit = load(simd, &self.tables[0][*low as u8 as usize]);
                for pair in 1..PAIRS {
                    let code = if pair < 4 { low >> (8 * pair) } else { high >> (8 * (pair - 4)) };
                    fit &= load(simd, &self.tables[pair][code as u8 as usize]);
                }
                sum += fit.count_ones();
            }
            let count = &mut counts[slot as usize % TILE];
            sum.saturating_add(load(simd, count)).store_array(&mut count.0);
        }
    }
}

/// The block's placements that a streamed queen on this square attacks.
#[inline(always)]
fn attacked<S: Simd>(simd: S, block: &Block, row: u32, column: usize) -> u8x64<S> {
    let row = row as usize;
    load(simd, &block.taken[(row + column) % 64])
        | load(simd, &block.taken[(47 + row - column) % 64])
}
