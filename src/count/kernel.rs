//! Which instructions the processor counts with.

use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

/// A set of vector instructions, as `--kernel` names it. The counting code is compiled for each, and
/// all give the same counts.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumMessage,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Kernel {
    /// AVX-512 as Intel's servers have it since Skylake, and AMD since Zen 4.
    Avx512,
    /// AVX2, on x86 since about 2013.
    Avx2,
    /// SSE 4.2, on x86 since about 2009.
    #[strum(to_string = "sse4.2")]
    Sse42,
    /// Arm's NEON.
    Neon,
    /// Only what every processor of its kind has.
    Portable,
}

impl Kernel {
    /// Every kernel, the fastest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name that `--kernel` takes.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
