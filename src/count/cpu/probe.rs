//! Testing one streamed placement against a block of 512.

use fearless_simd::{prelude::*, u8x64};

use super::filter::{PACKET, Survivors, TILE};
use crate::count::lists::{BYTES, Block, Diagonals, NO_PLACEMENT, Plane, Product, diagonals};

/// For each pair of streamed rows and each byte of a code, the block's placements that those two
/// queens spare. A probe is one load from each table.
pub(super) struct Spared {
    tables: Box<[[Plane; 256]; 8]>,
    /// For each streamed row, the columns whose entries are needed.
    columns: [Vec<u8>; 16],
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
        Self {
            tables: tables.try_into().expect("there are eight tables"),
            columns: Default::default(),
        }
    }

    /// Notes which squares the survivors of a cluster's filter can stand on.
    pub(super) fn restrict(&mut self, product: &Product, common: Diagonals) {
        for (columns, &row) in self.columns.iter_mut().zip(&product.stream.rows) {
            let free = |&column: &u8| diagonals(row + product.lag, column.into()) & common == 0;
            columns.clear();
            columns.extend((0..product.stream.width as u8).filter(free));
        }
    }

    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, block: &Block, product: &Product) {
        let width = product.stream.width as u8;
        let present = load(simd, &block.present);
        self.tables[0][0] = block.present;
        let pairs = product.stream.rows.chunks(2).zip(self.columns.chunks(2));
        let mut uppers = [present; 16];
        for (table, (rows, columns)) in self.tables.iter_mut().zip(pairs) {
            for (upper, &column) in uppers.iter_mut().zip(&columns[0]) {
                *upper = present & !attacked(simd, block, rows[0] + product.lag, column);
            }
            let Some(&lower_row) = rows.get(1) else {
                for (upper, &column) in uppers.iter().zip(&columns[0]) {
                    upper.store_array(&mut table[usize::from(column)].0);
                }
                continue;
            };
            for &lower_column in &columns[1] {
                let lower = !attacked(simd, block, lower_row + product.lag, lower_column);
                for (&upper, &column) in uppers.iter().zip(&columns[0]) {
                    let code = column + width * lower_column;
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
fn attacked<S: Simd>(simd: S, block: &Block, row: u32, column: u8) -> u8x64<S> {
    let (row, column) = (row as usize, usize::from(column));
    load(simd, &block.taken[(row + column) % 64])
        | load(simd, &block.taken[(47 + row - column) % 64])
}
