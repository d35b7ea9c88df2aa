//! The dot product of a unit's two tables.

use std::ops::Range;

use fearless_simd::{prelude::*, u16x8};

use super::table::OVERFLOW;
use super::vectors::{Instructions, Vectors, with_vectors};

/// One colour's numbers, in the order of the unit's [`Cells`](crate::count::method::Cells).
#[derive(Default)]
pub(crate) struct Table {
    pub(super) cells: Vec<u16>,
    pub(super) largest: u16,
}

impl Table {
    /// Looks each cell up in the part of the table that was computed.
    pub(crate) fn copy_from(
        &mut self,
        instructions: Instructions,
        computed: &[u16],
        sources: &[u32],
    ) {
        self.cells.resize(sources.len(), 0);
        self.largest = with_vectors!(instructions, vectors => vectors.enable(
            #[inline(always)]
            || gather(vectors.simd(), computed, sources, &mut self.cells)
        ));
    }
}

/// Returns the largest cell. Vector instructions can gather too, but on many processors they are
/// slower.
#[inline(always)]
fn gather<S: Simd>(simd: S, computed: &[u16], sources: &[u32], cells: &mut [u16]) -> u16 {
    let (cell_eights, last_cells) = cells.as_chunks_mut::<8>();
    let (source_eights, last_sources) = sources.as_chunks::<8>();
    let mut largest = u16x8::splat(simd, 0);
    for (cells, sources) in cell_eights.iter_mut().zip(source_eights) {
        let mut eight = [0; 8];
        for (cell, &source) in eight.iter_mut().zip(sources) {
            *cell = computed[source as usize];
        }
        let eight = u16x8::load_array(simd, eight);
        largest = largest.max(eight);
        eight.store_array(cells);
    }
    for (cell, &source) in last_cells.iter_mut().zip(last_sources) {
        *cell = computed[source as usize];
    }
    last_cells.iter().copied().fold(largest.reduce_max(), u16::max)
}

/// Σ own · other, where the first `lengths[0]` cells count once, the next twice, and the rest four
/// times. `exact` gives the true number of a table's cell that has overflowed, or `None` to stop.
pub(crate) fn dot(
    instructions: Instructions,
    tables: &[Table; 2],
    lengths: [usize; 3],
    exact: impl Fn(usize, usize) -> Option<u64>,
) -> Option<u128> {
    let [own, other] = tables;
    let mut total = 0;
    let mut start = 0;
    for (doublings, length) in lengths.into_iter().enumerate() {
        let cells = start..start + length;
        start = cells.end;
        let is_narrow = i16::try_from(own.largest.max(other.largest)).is_ok();
        let sum = if is_narrow {
            sum_narrow(instructions, tables, cells)
        } else {
            sum_wide(tables, cells, &exact)?
        };
        total += sum << doublings;
    }
    Some(total)
}

/// Σ own · other over these cells, for tables whose numbers all fit in 15 bits.
fn sum_narrow(instructions: Instructions, [own, other]: &[Table; 2], cells: Range<usize>) -> u128 {
    let largest_term = i32::from(own.largest) * i32::from(other.largest);
    // This many terms fit in 31 bits.
    let terms = (i32::MAX / largest_term.max(1)) as usize;
    let own_parts = own.cells[cells.clone()].chunks(terms);
    let other_parts = other.cells[cells].chunks(terms);
    let mut sum = 0;
    for (own, other) in own_parts.zip(other_parts) {
        sum += with_vectors!(instructions, vectors => vectors.enable(
            #[inline(always)]
            || narrow_dot(own, other)
        )) as u128;
    }
    sum
}

/// The same for any tables.
fn sum_wide(
    tables: &[Table; 2],
    cells: Range<usize>,
    exact: impl Fn(usize, usize) -> Option<u64>,
) -> Option<u128> {
    let [own, other] = tables;
    let mut sum = 0;
    for cell in cells.filter(|&cell| own.cells[cell] > 0 && other.cells[cell] > 0) {
        let number = |nth: usize| match tables[nth].cells[cell] {
            OVERFLOW => exact(nth, cell).map(u128::from),
            narrow => Some(narrow.into()),
        };
        sum += number(0)? * number(1)?;
    }
    Some(sum)
}

/// Processors have an instruction for this, but only for signed numbers.
#[inline(always)]
fn narrow_dot(own: &[u16], other: &[u16]) -> i32 {
    let mut sum = 0;
    for (&own, &other) in own.iter().zip(other) {
        sum += i32::from(own as i16) * i32::from(other as i16);
    }
    sum
}
