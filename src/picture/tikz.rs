//! A scene as TikZ, for LaTeX.

use std::collections::BTreeSet;

use super::scene::{self, Anchor, BASELINE, Point, QUEEN_SIDE, Rectangle, Scene, Shape};

/// In points: a scene's unit, unless that would be wider than the text of a plain article.
const UNIT: f32 = 0.45;
const WIDEST: f32 = 340.0;
/// In points, as [`OPENING`] sets it.
const FONT_SIZE: f32 = 10.0;

const OPENING: &str = r"% This compiles as it is. To use it in a document that loads tikz, \input it.
\ifdefined\tikzpicture
  \def\queensbegin{}\def\queensend{}%
\else
  \def\queensbegin{\documentclass{article}\usepackage{tikz}\pagestyle{empty}\begin{document}\noindent}%
  \def\queensend{\end{document}}%
\fi
\queensbegin
\begin{tikzpicture}[x=1pt, y=-1pt, even odd rule, line cap=round, line join=round,
  every node/.style={inner sep=0, font=\fontsize{10}{10}\sffamily}]
";

pub(super) fn render(scene: &Scene) -> String {
    // TeX takes no length above 16,383 points, so the numbers are scaled here.
    let pen = Pen { unit: UNIT.min(WIDEST / scene.width) };
    let colours: BTreeSet<u32> = scene.shapes.iter().map(|it| it.1.rgb(scene.theme)).collect();
    let define = |rgb: &u32| format!("\\definecolor{{c{rgb:06x}}}{{HTML}}{{{rgb:06X}}}\n");
    let colours: String = colours.iter().map(define).collect();
    let queen = scene::queen().map(|shape| Pen { unit: 1.0 }.command(&shape, "pic actions"));
    let shapes = scene
        .shapes
        .iter()
        .map(|(shape, ink)| pen.command(shape, &format!("color=c{:06x}", ink.rgb(scene.theme))));
    let queen: String = queen.collect();
    let shapes: String = shapes.collect();
    format!(
        "% {}\n{OPENING}{colours}\\tikzset{{queen/.pic={{\n{queen}}}}}\n{shapes}\
         \\end{{tikzpicture}}%\n\\queensend\n",
        scene.title
    )
}

struct Pen {
    unit: f32,
}

impl Pen {
    fn command(&self, shape: &Shape, ink: &str) -> String {
        match shape {
            Shape::Rectangles(all) => {
                let outline = |&Rectangle { corner: (x, y), width, height }: &Rectangle| {
                    format!(" {} rectangle {}", self.at((x, y)), self.at((x + width, y + height)))
                };
                format!("\\fill[{ink}]{};\n", all.iter().map(outline).collect::<String>())
            }
            Shape::Disc { centre, radius } => {
                format!(
                    "\\fill[{ink}] {} circle ({:.2}pt);\n",
                    self.at(*centre),
                    radius * self.unit
                )
            }
            Shape::Polygon(points) => format!("\\fill[{ink}] {} -- cycle;\n", self.path(points)),
            Shape::Stroke { points, width } => {
                let width = width * self.unit;
                format!("\\draw[{ink}, line width={width:.2}pt] {};\n", self.path(points))
            }
            Shape::Text { at: (x, y), size, anchor, text } => {
                let anchor = match anchor {
                    Anchor::Start => "base west",
                    Anchor::Middle => "base",
                    Anchor::End => "base east",
                };
                let scale = size * self.unit / FONT_SIZE;
                let at = self.at((*x, y + BASELINE * size));
                let text = escaped(text);
                format!("\\node[{ink}, anchor={anchor}, scale={scale:.3}] at {at} {{{text}}};\n")
            }
            Shape::Queen { centre, side } => {
                let scale = side * self.unit / QUEEN_SIDE;
                format!("\\pic[{ink}, scale={scale:.4}] at {} {{queen}};\n", self.at(*centre))
            }
        }
    }

    fn at(&self, (x, y): Point) -> String {
        format!("({:.2},{:.2})", x * self.unit, y * self.unit)
    }

    /// In short lines, since TeX reads no line longer than its buffer.
    fn path(&self, points: &[Point]) -> String {
        let points: Vec<_> = points.iter().map(|&point| self.at(point)).collect();
        let lines: Vec<_> = points.chunks(8).map(|line| line.join(" -- ")).collect();
        lines.join("\n  -- ")
    }
}

/// Without the extra fonts that these signs would need in text.
fn escaped(text: &str) -> String {
    [("%", r"\%"), ("×", r"$\times$"), ("→", r"$\to$"), ("·", r"$\cdot$"), ("–", "--")]
        .into_iter()
        .fold(text.to_owned(), |text, (sign, command)| text.replace(sign, command))
}
