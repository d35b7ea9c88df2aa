//! A slide as SVG.

use super::scene::{Anchor, Colour, HEIGHT, Point, Shape, WIDTH};
use super::{PictureError, caption, slide};
use crate::trace::Cursor;

/// The cursor's step as a 16:9 slide. `total` is the length of the trace, if it is known.
///
/// # Errors
/// Unless N is from 1 to [`MAX_SIZE`](super::MAX_SIZE).
pub fn svg(cursor: &Cursor, total: Option<u64>) -> Result<String, PictureError> {
    let scene = slide::draw(cursor, total)?;
    let shapes: String =
        scene.0.iter().map(|(shape, colour)| element(shape, *colour) + "\n").collect();
    // Captions and labels are made of the trace's own words, none of which needs escaping.
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{HEIGHT}\" \
         viewBox=\"0 0 {WIDTH} {HEIGHT}\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>Step {}. {}</title>\n{shapes}</svg>\n",
        cursor.number(),
        caption(cursor),
    ))
}

fn element(shape: &Shape, Colour(colour): Colour) -> String {
    let fill = format!("fill=\"#{colour:06x}\"");
    match shape {
        Shape::Rectangle { corner: (x, y), width, height } => {
            format!(
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {fill}/>"#
            )
        }
        Shape::Disc { centre: (x, y), radius } => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {fill}/>"#)
        }
        Shape::Polygon(points) => format!(r#"<polygon points="{}" {fill}/>"#, list(points)),
        Shape::Stroke { points, width } => format!(
            r##"<polyline points="{}" fill="none" stroke="#{colour:06x}" stroke-width="{width:.1}"/>"##,
            list(points)
        ),
        Shape::Text { at: (x, y), size, anchor, text } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            // Slide programs ignore `dominant-baseline`.
            let y = y + 0.35 * size;
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}" {fill}>{text}</text>"#
            )
        }
    }
}

fn list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}
