//! A drawing, as plain shapes that both SVG and the rasterizer can render.

pub(super) const WIDTH: u16 = 960;
pub(super) const HEIGHT: u16 = 540;

pub(super) type Point = (f32, f32);

/// `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Colour(pub(super) u32);

/// The page's light theme.
impl Colour {
    pub(super) const PAPER: Self = Self(0xffffff);
    pub(super) const INK: Self = Self(0x1d2330);
    pub(super) const MUTED: Self = Self(0x5a6373);
    pub(super) const RULE: Self = Self(0xc6ccd6);
    pub(super) const LIGHT_SQUARE: Self = Self(0xeef1f6);
    pub(super) const DARK_SQUARE: Self = Self(0xb9c5d8);
    pub(super) const AMBER: Self = Self(0xffbf3c);
    pub(super) const RED: Self = Self(0xc62828);
    pub(super) const GREEN: Self = Self(0x17753c);
    pub(super) const BLUE: Self = Self(0x2458c5);
}

/// Which part of a text lies at its point. Vertically it is always the middle.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

pub(super) enum Shape {
    Rectangle {
        corner: Point,
        width: f32,
        height: f32,
    },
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
}

/// Shapes from back to front.
#[derive(Default)]
pub(super) struct Scene(pub(super) Vec<(Shape, Colour)>);

impl Scene {
    pub(super) fn rectangle(&mut self, corner: Point, width: f32, height: f32, colour: Colour) {
        self.0.push((Shape::Rectangle { corner, width, height }, colour));
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.0.push((Shape::Disc { centre, radius }, colour));
    }

    pub(super) fn polygon(&mut self, points: &[Point], colour: Colour) {
        self.0.push((Shape::Polygon(points.to_vec()), colour));
    }

    pub(super) fn stroke(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.0.push((Shape::Stroke { points: points.to_vec(), width }, colour));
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
        self.0.push((Shape::Text { at, size, anchor, text: text.to_string() }, colour));
    }
}
