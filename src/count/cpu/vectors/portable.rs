//! Vectors on any processor that `fearless_simd` knows.

use fearless_simd::{prelude::*, u8x16, u8x64, u64x8};

use super::operations::{QUAD, Vectors};
use crate::count::lists::BYTES;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable<S>(pub(super) S);

/// The operations of [`Vectors`] that a processor may have its own way to do.
pub(in crate::count::cpu) trait Shortcuts: Simd {
    #[inline(always)]
    fn is_empty(self, bits: u8x64<Self>) -> bool {
        bits.bitcast::<u64x8<Self>>().as_slice().iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    fn add_ones(self, counts: u8x64<Self>, [a, b, c, d]: [u8x64<Self>; QUAD]) -> u8x64<Self> {
        counts.saturating_add(a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones())
    }

    /// This is right only for registers of one lane.
    #[inline(always)]
    fn zip(self, a: Self::u8s, b: Self::u8s) -> (Self::u8s, Self::u8s) {
        a.interleave(b)
    }

    #[inline(always)]
    fn compress(self, words: Self::u32s, chosen: u16) -> Self::u32s {
        words.compress(Self::mask32s::from_bitmask(self, chosen.into()))
    }
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
impl Shortcuts for fearless_simd::Sse4_2 {}

impl<S: Shortcuts> Vectors for Portable<S> {
    type Simd = S;

    #[inline(always)]
    fn simd(self) -> S {
        self.0
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.vectorize(work)
    }

    type Bits = u8x64<S>;

    #[inline(always)]
    fn load(self, plane: &[u8; BYTES]) -> u8x64<S> {
        u8x64::load_array_ref(self.0, plane)
    }

    #[inline(always)]
    fn store(self, bits: u8x64<S>, plane: &mut [u8; BYTES]) {
        bits.store_array(plane);
    }

    #[inline(always)]
    fn and(self, a: u8x64<S>, b: u8x64<S>) -> u8x64<S> {
        a & b
    }

    #[inline(always)]
    fn or(self, a: u8x64<S>, b: u8x64<S>) -> u8x64<S> {
        a | b
    }

    #[inline(always)]
    fn without(self, bits: u8x64<S>, dropped: u8x64<S>) -> u8x64<S> {
        bits & !dropped
    }

    #[inline(always)]
    fn is_empty(self, bits: u8x64<S>) -> bool {
        self.0.is_empty(bits)
    }

    #[inline(always)]
    fn add_ones(self, counts: u8x64<S>, four: [u8x64<S>; QUAD]) -> u8x64<S> {
        self.0.add_ones(counts, four)
    }

    type Register = S::u32s;
    const WORDS: usize = S::u32s::LEN;

    #[inline(always)]
    fn load_words(self, words: &[u32]) -> S::u32s {
        S::u32s::from_slice(self.0, &words[..Self::WORDS])
    }

    #[inline(always)]
    fn store_words(self, words: S::u32s, room: &mut [u32]) {
        words.store_slice(&mut room[..Self::WORDS]);
    }

    #[inline(always)]
    fn splat(self, word: u32) -> S::u32s {
        S::u32s::splat(self.0, word)
    }

    #[inline(always)]
    fn repeat(self, lane: &[u8; 16]) -> S::u32s {
        S::u8s::block_splat(u8x16::load_array_ref(self.0, lane)).bitcast()
    }

    #[inline(always)]
    fn look_up(self, table: S::u32s, indices: S::u32s) -> S::u32s {
        table.swizzle_dyn_within_blocks(indices.to_bytes())
    }

    #[inline(always)]
    fn zip(self, a: S::u32s, b: S::u32s) -> (S::u32s, S::u32s) {
        let (low, high) = self.0.zip(a.bitcast(), b.bitcast());
        (low.bitcast(), high.bitcast())
    }

    /// As a float, a power of two has its exponent plus 127 in bits 23 to 30.
    #[inline(always)]
    fn bit_numbers(self, words: S::u32s) -> S::u32s {
        let floats: S::f32s = words.bitcast::<S::i32s>().to_float();
        ((floats.bitcast::<S::u32s>() >> 23) - 127) & 31
    }

    #[inline(always)]
    fn zero_words(self, words: S::u32s) -> u16 {
        words.simd_eq(0).to_bitmask() as u16
    }

    #[inline(always)]
    fn compress(self, words: S::u32s, chosen: u16) -> S::u32s {
        self.0.compress(words, chosen)
    }
}
