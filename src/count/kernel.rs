//! Which instructions the processor counts with.

use std::fmt;

use fearless_simd::Level;

use super::CountError;

/// A set of vector instructions. The kernel is the same code for each, and gives the same counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// AVX-512 as Intel has it since Ice Lake, and AMD since Zen 4.
    Avx512,
    /// AVX2.
    Avx2,
    /// SSE 4.2.
    Sse42,
    /// Arm's NEON.
    Neon,
    /// Plain Rust, for any processor.
    Portable,
}

impl Kernel {
    /// Every kernel, the fastest first.
    pub const ALL: &[Self] = &[Self::Avx512, Self::Avx2, Self::Sse42, Self::Neon, Self::Portable];

    /// The kernels that this processor can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|kernel| kernel.level().is_ok())
    }

    /// The fastest kernel that this processor can run.
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    /// The name that `--kernel` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Sse42 => "sse4.2",
            Self::Neon => "neon",
            Self::Portable => "portable",
        }
    }

    pub(crate) fn level(self) -> Result<Level, CountError> {
        let level = match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse42 => Level::new().as_sse4_2().map(Level::Sse4_2),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            Self::Portable => Some(Level::fallback()),
            _ => None,
        };
        level.ok_or(CountError::KernelUnavailable(self))
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
