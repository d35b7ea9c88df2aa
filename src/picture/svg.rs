//! A scene as SVG.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::font::FONT;
use super::scene::{self, Anchor, BASELINE, Point, QUEEN_SIDE, Rectangle, Scene, Shape};

/// In pixels. A larger scene is shown smaller.
const WIDEST: f32 = 1600.0;

/// Browsers use the font that the file carries. Any font will do for coordinates.
pub(super) fn render(scene: &Scene) -> String {
    let is_words = |shape: &Shape| matches!(shape, Shape::Text { text, .. } if text.contains(' '));
    if !scene.shapes.iter().any(|(shape, _)| is_words(shape)) {
        return render_with(scene, "");
    }
    let source = format!("url(data:font/otf;base64,{})", BASE64_STANDARD.encode(FONT));
    let font = format!("<style>@font-face {{ font-family: QueensSlide; src: {source} }}</style>\n");
    render_with(scene, &font)
}

/// `font` is an element that defines the font, or nothing.
pub(super) fn render_with(scene: &Scene, font: &str) -> String {
    let Scene { width, height, title, .. } = scene;
    let zoom = (WIDEST / width).min(1.0);
    let shown_width = zoom * width;
    let shown_height = zoom * height;
    let queen: String = scene::queen().map(|shape| element(&shape, None)).collect();
    let shapes = scene.shapes.iter().map(|(shape, ink)| element(shape, Some(ink.rgb(scene.theme))));
    let shapes: String = shapes.map(|element| element + "\n").collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{shown_width:.0}\" height=\"{shown_height:.0}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" font-family=\"QueensSlide, Helvetica, Arial, sans-serif\" \
         fill-rule=\"evenodd\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{title}</title>\n<defs><g id=\"queen\">{queen}</g></defs>\n{shapes}{font}</svg>\n"
    )
}

/// Without a colour, it takes that of the element that uses it.
fn element(shape: &Shape, colour: Option<u32>) -> String {
    let paint = |part| colour.map(|rgb| format!(" {part}=\"#{rgb:06x}\"")).unwrap_or_default();
    let fill = paint("fill");
    match shape {
        Shape::Rectangles(all) => {
            let outline = |&Rectangle { corner: (x, y), width, height }: &Rectangle| {
                format!("M{x:.1} {y:.1}h{width:.1}v{height:.1}h-{width:.1}z")
            };
            format!(r#"<path d="{}"{fill}/>"#, all.iter().map(outline).collect::<String>())
        }
        Shape::Disc { centre: (x, y), radius } => {
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"{fill}/>"#)
        }
        Shape::Polygon(points) => format!(r#"<polygon points="{}"{fill}/>"#, list(points)),
        Shape::Stroke { points, width } => format!(
            r#"<polyline points="{}" fill="none"{} stroke-width="{width:.1}"/>"#,
            list(points),
            paint("stroke")
        ),
        Shape::Text { at: (x, y), size, anchor, text } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            // Slide programs ignore `dominant-baseline`.
            let y = y + BASELINE * size;
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}"{fill}>{text}</text>"#
            )
        }
        Shape::Queen { centre: (x, y), side } => format!(
            r##"<use xlink:href="#queen" transform="translate({x:.1} {y:.1}) scale({:.3})"{fill}/>"##,
            side / QUEEN_SIDE
        ),
    }
}

fn list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}
