//! A drawing, as plain shapes that SVG, TikZ and the rasterizer can all render.

use super::style::{Colour, Theme};

pub(super) type Point = (f32, f32);

/// How far a text's baseline lies under its middle, in letters.
pub(super) const BASELINE: f32 = 0.35;

/// The queen is defined in a square of this side around (0, 0), and scaled where she is drawn.
pub(super) const QUEEN_SIDE: f32 = 100.0;

/// A queen's outline.
pub(super) const CROWN: [Point; 11] = [
    (-22.0, 20.0),
    (-33.0, -16.0),
    (-18.0, 2.0),
    (-17.0, -25.0),
    (-6.5, -1.0),
    (0.0, -29.0),
    (6.5, -1.0),
    (17.0, -25.0),
    (18.0, 2.0),
    (33.0, -16.0),
    (22.0, 20.0),
];

/// The room to allow for a text, in letters. Slide programs put fonts of their own in an SVG, so
/// this is a generous guess and not the width in ours.
pub(super) fn text_width(text: &str) -> f32 {
    let is_narrow = |letter: char| letter.is_ascii() && !"mwMW".contains(letter);
    text.chars().map(|letter| if is_narrow(letter) { 0.54 } else { 1.0 }).sum()
}

/// Which part of a text lies at its point. Vertically it is always the middle.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    pub(super) corner: Point,
    pub(super) width: f32,
    pub(super) height: f32,
}

/// A part of the paper, for one part of a picture.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

pub(super) enum Shape {
    /// Filled where an odd number of them overlap, so that N stripes make a chessboard.
    Rectangles(Vec<Rectangle>),
    Disc {
        centre: Point,
        radius: f32,
    },
    Polygon(Vec<Point>),
    /// With round ends and joins.
    Stroke {
        points: Vec<Point>,
        width: f32,
    },
    Text {
        at: Point,
        size: f32,
        anchor: Anchor,
        text: String,
    },
    /// The shapes of [`queen`], which a file then needs only once. She is drawn, since the chess
    /// glyph is missing from many fonts.
    Queen {
        centre: Point,
        side: f32,
    },
}

/// A queen: her crown with a ball on each point, and a base with round ends.
pub(super) fn queen() -> impl Iterator<Item = Shape> {
    let balls = CROWN.into_iter().skip(1).step_by(2).map(|centre| (centre, 5.2));
    let ends = [((-21.0, 28.5), 4.5), ((21.0, 28.5), 4.5)];
    let base = vec![(-21.0, 24.0), (21.0, 24.0), (21.0, 33.0), (-21.0, 33.0)];
    let discs = balls.chain(ends).map(|(centre, radius)| Shape::Disc { centre, radius });
    [CROWN.to_vec(), base].map(Shape::Polygon).into_iter().chain(discs)
}

pub(super) struct Scene {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) theme: Theme,
    /// For those who cannot see it. Like every text here it is made of our own words, and holds
    /// no `<` or `&`.
    pub(super) title: String,
    /// From back to front.
    pub(super) shapes: Vec<(Shape, Colour)>,
}

impl Scene {
    /// Blank paper.
    pub(super) fn new(width: f32, height: f32, theme: Theme, title: String) -> Self {
        let mut scene = Self { width, height, theme, title, shapes: Vec::new() };
        scene.rectangle((0.0, 0.0), width, height, Colour::PAPER);
        scene
    }

    pub(super) fn rectangle(&mut self, corner: Point, width: f32, height: f32, colour: Colour) {
        self.shapes.push((Shape::Rectangles(vec![Rectangle { corner, width, height }]), colour));
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push((Shape::Disc { centre, radius }, colour));
    }

    pub(super) fn polygon(&mut self, points: &[Point], colour: Colour) {
        self.shapes.push((Shape::Polygon(points.to_vec()), colour));
    }

    pub(super) fn stroke(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.shapes.push((Shape::Stroke { points: points.to_vec(), width }, colour));
    }

    pub(super) fn queen(&mut self, centre: Point, side: f32, colour: Colour) {
        self.shapes.push((Shape::Queen { centre, side }, colour));
    }

    pub(super) fn cross(&mut self, (x, y): Point, reach: f32, width: f32, colour: Colour) {
        self.stroke(&[(x - reach, y - reach), (x + reach, y + reach)], width, colour);
        self.stroke(&[(x - reach, y + reach), (x + reach, y - reach)], width, colour);
    }

    pub(super) fn text(
        &mut self,
        text: impl ToString,
        at: Point,
        size: f32,
        anchor: Anchor,
        colour: Colour,
    ) {
        self.shapes.push((Shape::Text { at, size, anchor, text: text.to_string() }, colour));
    }
}
