//! The instructions that every processor of this kind has, which the portable kernel uses.
//!
//! Only a processor with no vectors at all gets `fearless_simd`'s plain Rust. That spells out each
//! operation for every byte, and takes longer to compile than all the other kernels together.

pub(in crate::count::cpu) use self::chosen::{Baseline, baseline};

#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod chosen {
    use fearless_simd::{Level, prelude::*, u8x64, u16x32};

    use super::super::operations::QUAD;
    use super::super::portable::Shortcuts;

    pub(in crate::count::cpu) type Baseline = fearless_simd::Sse2;

    pub(in crate::count::cpu) fn baseline() -> Baseline {
        Level::baseline().as_sse2().expect("the program was compiled for SSE2")
    }

    impl Shortcuts for Baseline {
        /// SSE2 can neither count ones nor look bytes up, so this adds neighbouring bits instead.
        #[inline(always)]
        fn add_ones(self, counts: u8x64<Self>, [a, b, c, d]: [u8x64<Self>; QUAD]) -> u8x64<Self> {
            let first = ones_of_halves(a) + ones_of_halves(b);
            let second = ones_of_halves(c) + ones_of_halves(d);
            counts.saturating_add((add_halves(first) + add_halves(second)).bitcast::<u8x64<Self>>())
        }
    }

    /// The number of ones in each half of each byte.
    #[inline(always)]
    fn ones_of_halves(bytes: u8x64<Baseline>) -> u16x32<Baseline> {
        let bits: u16x32<Baseline> = bytes.bitcast();
        let pairs = bits - (bits >> 1 & 0x5555);
        (pairs & 0x3333) + (pairs >> 2 & 0x3333)
    }

    #[inline(always)]
    fn add_halves(halves: u16x32<Baseline>) -> u16x32<Baseline> {
        (halves & 0x0f0f) + (halves >> 4 & 0x0f0f)
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod chosen {
    pub(in crate::count::cpu) type Baseline = fearless_simd::Neon;

    pub(in crate::count::cpu) fn baseline() -> Baseline {
        fearless_simd::Level::baseline().as_neon().expect("the program was compiled for NEON")
    }

    impl super::super::portable::Shortcuts for Baseline {}
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod chosen {
    pub(in crate::count::cpu) type Baseline = fearless_simd::WasmSimd128;

    pub(in crate::count::cpu) fn baseline() -> Baseline {
        let level = fearless_simd::Level::baseline();
        level.as_wasm_simd128().expect("the program was compiled for vectors")
    }

    impl super::super::portable::Shortcuts for Baseline {}
}

#[cfg(not(any(
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
mod chosen {
    pub(in crate::count::cpu) type Baseline = fearless_simd::Fallback;

    pub(in crate::count::cpu) fn baseline() -> Baseline {
        Baseline::new()
    }

    impl super::super::portable::Shortcuts for Baseline {}
}
