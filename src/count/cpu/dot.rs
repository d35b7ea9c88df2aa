//! The dot product of a unit's two tables.

use fearless_simd::{prelude::*, u16x16, u32x16};

use super::filter::TILE;
use super::table::{OVERFLOW, Strip};

/// Σ a · b for each lane, or `None` if a cell has overflowed or a sum might.
#[inline(always)]
pub(super) fn dot<S: Simd>(simd: S, a: &[Strip], b: &[Strip]) -> Option<[u32; TILE]> {
    let mut sums = u32x16::splat(simd, 0);
    let (mut most_a, mut most_b) = (u16x16::splat(simd, 0), u16x16::splat(simd, 0));
    for (a, b) in a.iter().zip(b) {
        let (a, b) = (u16x16::load_array_ref(simd, &a.0), u16x16::load_array_ref(simd, &b.0));
        (most_a, most_b) = (most_a.max(a), most_b.max(b));
        let (low, high) = a.widening_mul(b);
        sums += low.combine(high);
    }
    let (most_a, most_b) = (most_a.reduce_max(), most_b.reduce_max());
    let bound = u64::from(most_a) * u64::from(most_b) * a.len() as u64;
    (most_a.max(most_b) != OVERFLOW && bound <= u32::MAX.into()).then(|| sums.to_array())
}
