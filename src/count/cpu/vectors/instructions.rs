//! Choosing the vector instructions while the program runs.

#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
use fearless_simd::Level;

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use super::avx512::Avx512;
use super::baseline::{Baseline, baseline};
use super::portable::Portable;
use crate::count::{CountError, Kernel};

/// The [`Vectors`](super::Vectors) of one [`Kernel`], chosen while the program runs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Instructions {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx512(Avx512<true>),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    EarlyAvx512(Avx512<false>),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(Portable<fearless_simd::Avx2>),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Sse42(Portable<fearless_simd::Sse4_2>),
    #[cfg(target_arch = "aarch64")]
    Neon(Portable<fearless_simd::Neon>),
    Portable(Portable<Baseline>),
}

impl Instructions {
    /// The ways in which this processor can run the kernel, the fastest first.
    pub(crate) fn of(kernel: Kernel) -> impl Iterator<Item = Self> {
        let found = match kernel {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Kernel::Avx512 => {
                [Avx512::detect().map(Self::Avx512), Avx512::detect().map(Self::EarlyAvx512)]
            }
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Kernel::Avx2 => [Level::new().as_avx2().map(Portable).map(Self::Avx2), None],
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Kernel::Sse42 => [Level::new().as_sse4_2().map(Portable).map(Self::Sse42), None],
            #[cfg(target_arch = "aarch64")]
            Kernel::Neon => [Level::new().as_neon().map(Portable).map(Self::Neon), None],
            Kernel::Portable => [Some(Self::Portable(Portable(baseline()))), None],
            _ => [None, None],
        };
        found.into_iter().flatten()
    }
}

/// Evaluates an expression with the [`Vectors`](super::Vectors) that some [`Instructions`] hold.
macro_rules! with_vectors {
    ($instructions:expr, $vectors:ident => $work:expr) => {
        match $instructions {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Instructions::Avx512($vectors) => $work,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Instructions::EarlyAvx512($vectors) => $work,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Instructions::Avx2($vectors) => $work,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Instructions::Sse42($vectors) => $work,
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon($vectors) => $work,
            Instructions::Portable($vectors) => $work,
        }
    };
}
pub(in crate::count::cpu) use with_vectors;

impl Kernel {
    /// The kernels that this processor can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|kernel| kernel.instructions().is_ok())
    }

    /// The fastest kernel that this processor can run.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    pub(crate) fn instructions(self) -> Result<Instructions, CountError> {
        Instructions::of(self).next().ok_or(CountError::KernelUnavailable(self))
    }
}
