//! The kinds of picture file, and how much each holds.

use std::fmt;

use super::scene::Scene;
use super::{svg, tikz};

/// A kind of picture file.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// For the web and for slides.
    Svg,
    /// Pixels.
    ///
    /// Needs the `animation` feature.
    #[cfg(feature = "animation")]
    Png,
    /// For LaTeX. The file compiles alone, and can also be `\input`.
    #[strum(to_string = "tikz", serialize = "tex")]
    Tikz,
}

impl Format {
    /// How many boards of this size fit on one [`sheet`](super::sheet), which may be none.
    pub fn most_boards(self, size: u32) -> u64 {
        let size = u64::from(size.max(1));
        match self {
            // Viewers grow slow beyond this many queens.
            Self::Svg if size <= 10_000 => 100_000 / size,
            Self::Svg => 0,
            // A square keeps a few pixels.
            #[cfg(feature = "animation")]
            Self::Png => 250_000 / size.pow(2),
            // TeX's memory is small and fixed.
            Self::Tikz => 10_000 / size.pow(2),
        }
    }

    pub(super) fn render(self, scene: &Scene) -> Vec<u8> {
        match self {
            Self::Svg => svg::render(scene).into_bytes(),
            #[cfg(feature = "animation")]
            Self::Png => super::raster::png(scene),
            Self::Tikz => tikz::render(scene).into_bytes(),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Svg => "SVG",
            #[cfg(feature = "animation")]
            Self::Png => "PNG",
            Self::Tikz => "TikZ",
        })
    }
}
