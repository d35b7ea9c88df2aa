//! What can stand on a square. Every colour comes with a shape that says the same.

use super::scene::{CROWN, Point, QUEEN_SIDE, Scene};
use super::style::Colour;

#[derive(Clone, Copy)]
pub(super) enum Piece {
    Queen(Colour),
    Given,
    Attacker,
    Rejected,
    Removed,
    Forbidden,
    Attacked,
    /// One of the few squares left to some rows or columns.
    Open,
}

impl Piece {
    pub(super) fn draw(self, scene: &mut Scene, centre: Point, side: f32) {
        match self {
            Self::Queen(colour) => scene.queen(centre, side, colour),
            Self::Given => {
                cell(scene, centre, 0.88 * side, Colour::GIVEN);
                cell(scene, centre, 0.81 * side, Colour::WHITE);
                scene.queen(centre, 0.92 * side, Colour::GIVEN);
            }
            Self::Attacker => {
                scene.disc(centre, 0.47 * side, Colour::ATTACK);
                scene.disc(centre, 0.43 * side, Colour::WHITE);
                scene.queen(centre, 0.88 * side, Colour::ATTACK);
            }
            Self::Rejected => {
                scene.disc(centre, 0.27 * side, Colour::ATTACK);
                scene.cross(centre, 0.11 * side, 0.06 * side, Colour::WHITE);
            }
            Self::Removed => outline(scene, centre, side),
            Self::Forbidden => cell(scene, centre, 0.6 * side, Colour::FORBIDDEN),
            Self::Attacked => scene.disc(centre, (0.055 * side).max(1.5), Colour::ATTACK),
            Self::Open => {
                scene.disc(centre, 0.27 * side, Colour::SOLVED);
                scene.disc(centre, 0.17 * side, Colour::WHITE);
            }
        }
    }
}

pub(super) fn cell(scene: &mut Scene, (x, y): Point, side: f32, colour: Colour) {
    scene.rectangle((x - side / 2.0, y - side / 2.0), side, side, colour);
}

/// What is left of a queen that has been removed.
fn outline(scene: &mut Scene, (x, y): Point, side: f32) {
    let scaled = |&(dx, dy): &Point| (x + dx * side / QUEEN_SIDE, y + dy * side / QUEEN_SIDE);
    let crown: Vec<_> = CROWN.iter().chain(&CROWN[..1]).map(scaled).collect();
    let base = [(-21.0, 28.5), (21.0, 28.5)].each_ref().map(scaled);
    for line in [&crown[..], &base] {
        scene.stroke(line, (0.025 * side).max(1.0), Colour::PIECE);
    }
}
