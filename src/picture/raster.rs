//! A scene as pixels.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::glyphs::glyph;
use super::scene::{self, Anchor, BASELINE, Point, QUEEN_SIDE, Rectangle, Scene, Shape};

/// A PNG has two pixels to a unit, which is enough to print, unless it would be wider than this.
const WIDEST: f32 = 4000.0;

/// Row by row from the top, each pixel as `0xRRGGBB`.
pub(super) fn pixels(scene: &Scene) -> Vec<u32> {
    let packed = |pixel: &[u8; 4]| u32::from_be_bytes(*pixel) >> 8;
    render(scene, 1.0).data().as_chunks().0.iter().map(packed).collect()
}

pub(super) fn png(scene: &Scene) -> Vec<u8> {
    let canvas = render(scene, (WIDEST / scene.width).min(2.0));
    canvas.encode_png().expect("writing to memory does not fail")
}

fn render(scene: &Scene, zoom: f32) -> Pixmap {
    let [width, height] = [scene.width, scene.height].map(|side| (side * zoom).max(1.0) as u32);
    let mut canvas = Pixmap::new(width, height).expect("the size is in range");
    for (shape, colour) in &scene.shapes {
        paint(&mut canvas, shape, colour.rgb(scene.theme), Transform::from_scale(zoom, zoom));
    }
    canvas
}

/// Returns `None` for a shape without extent.
fn paint(canvas: &mut Pixmap, shape: &Shape, colour: u32, in_place: Transform) -> Option<()> {
    let [_, red, green, blue] = colour.to_be_bytes();
    let mut ink = Paint::default();
    ink.set_color_rgba8(red, green, blue, 255);
    let pen = |width| Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    match shape {
        Shape::Rectangles(all) => {
            let mut path = PathBuilder::new();
            for &Rectangle { corner: (x, y), width, height } in all {
                path.push_rect(Rect::from_xywh(x, y, width, height)?);
            }
            ink.anti_alias = false;
            canvas.fill_path(&path.finish()?, &ink, FillRule::EvenOdd, in_place, None);
        }
        &Shape::Queen { centre: (x, y), side } => {
            let scale = side / QUEEN_SIDE;
            let placed = in_place.pre_translate(x, y).pre_scale(scale, scale);
            scene::queen().try_for_each(|part| paint(canvas, &part, colour, placed))?;
        }
        &Shape::Disc { centre: (x, y), radius } => {
            let disc = PathBuilder::from_circle(x, y, radius)?;
            canvas.fill_path(&disc, &ink, FillRule::Winding, in_place, None);
        }
        Shape::Polygon(points) => {
            canvas.fill_path(&through(points)?, &ink, FillRule::Winding, in_place, None);
        }
        Shape::Stroke { points, width } => {
            canvas.stroke_path(&through(points)?, &ink, &pen(*width), in_place, None);
        }
        Shape::Text { at: (x, y), size, anchor, text } => {
            let glyphs = || text.chars().filter_map(glyph);
            let width = size * glyphs().map(|glyph| glyph.advance).sum::<f32>();
            let mut left = match anchor {
                Anchor::Start => *x,
                Anchor::Middle => x - width / 2.0,
                Anchor::End => x - width,
            };
            // Letters are sharpest on a whole pixel.
            let baseline = (y + BASELINE * size).round();
            for glyph in glyphs() {
                if let Some(outline) = &glyph.outline {
                    let placed = in_place.pre_translate(left, baseline).pre_scale(*size, *size);
                    canvas.fill_path(outline, &ink, FillRule::Winding, placed, None);
                }
                left += size * glyph.advance;
            }
        }
    }
    Some(())
}

fn through(points: &[Point]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    path.finish()
}
