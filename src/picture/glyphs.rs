//! Text as outlines, so that a GIF comes out the same on every machine.

use std::collections::HashMap;
use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use super::font::FONT;

/// One letter, in a font of size 1, with y growing downwards from the baseline.
pub(super) struct Glyph {
    /// `None` for a space.
    pub(super) outline: Option<Path>,
    pub(super) advance: f32,
}

static GLYPHS: LazyLock<HashMap<u32, Glyph>> = LazyLock::new(|| {
    let font = FontRef::new(FONT).expect("the font is built in");
    let size = Size::unscaled();
    let place = LocationRef::default();
    let scale = 1.0 / f32::from(font.metrics(size, place).units_per_em);
    let outlines = font.outline_glyphs();
    let metrics = font.glyph_metrics(size, place);
    let read = |(letter, id)| {
        let mut pen = Pen { path: PathBuilder::new(), scale };
        outlines.get(id)?.draw(size, &mut pen).ok()?;
        let advance = scale * metrics.advance_width(id)?;
        Some((letter, Glyph { outline: pen.path.finish(), advance }))
    };
    font.charmap().mappings().filter_map(read).collect()
});

pub(super) fn glyph(letter: char) -> Option<&'static Glyph> {
    GLYPHS.get(&letter.into())
}

struct Pen {
    path: PathBuilder,
    scale: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(x * self.scale, -y * self.scale);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(x * self.scale, -y * self.scale);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [x1, y1, x, y] = [x1, -y1, x, -y].map(|value| value * self.scale);
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [x1, y1, x2, y2, x, y] = [x1, -y1, x2, -y2, x, -y].map(|value| value * self.scale);
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::super::scene::text_width;
    use super::*;

    #[test]
    fn every_sentence_has_its_letters_and_the_room_that_they_need() {
        let files =
            [include_str!("../phrases/en/steps.ftl"), include_str!("../phrases/zh/steps.ftl")];
        let lines = files.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'));
        // The words between the keys and the parts.
        let texts = lines.flat_map(|line| line.split(['=', '{', '}']));
        for text in texts.chain(["a1–z1 0123456789 kMGTPE"]) {
            let advance = |letter| glyph(letter).unwrap_or_else(|| panic!("no {letter}")).advance;
            let width: f32 = text.chars().map(advance).sum();
            assert!(width <= text_width(text) + 0.4, "{text} takes {width}");
        }
    }
}
