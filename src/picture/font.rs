//! The font that pictures carry. `font/README.md` says how it is made.

pub(super) const FONT: &[u8] = include_bytes!("font/noto-sans-subset.otf");
