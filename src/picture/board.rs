//! The board at one step. Every colour comes with a shape that says the same.

use super::scene::{Anchor, Colour, Point, Scene};
use crate::Square;
use crate::trace::{Cursor, Kind};

/// A queen's outline and the balls on her points, in a square of side 100 around (0, 0).
const CROWN: [Point; 11] = [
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
const BASE: [Point; 2] = [(-21.0, 28.5), (21.0, 28.5)];

pub(super) fn draw(scene: &mut Scene, cursor: &Cursor, (left, top): Point, side: f32) {
    let (puzzle, step) = (cursor.puzzle(), cursor.step());
    let size = puzzle.size();
    let cell = (side / size as f32).floor();
    let centre = |square: Square| {
        (left + (square.column as f32 + 0.5) * cell, top + (square.row as f32 + 0.5) * cell)
    };

    for square in (0..size * size).map(|index| Square::new(index / size, index % size)) {
        let colour = match (square.row + square.column) % 2 {
            _ if step.square == Some(square) => Colour::AMBER,
            0 => Colour::LIGHT_SQUARE,
            _ => Colour::DARK_SQUARE,
        };
        let (x, y) = centre(square);
        scene.rectangle((x - cell / 2.0, y - cell / 2.0), cell, cell, colour);
        if puzzle.forbids(square) {
            scene.rectangle(
                (x - 0.3 * cell, y - 0.3 * cell),
                0.6 * cell,
                0.6 * cell,
                Colour::MUTED,
            );
        }
    }
    let letters = (0.7 * cell).min(16.0);
    for line in 0..size {
        let (x, y) = centre(Square::new(line, line));
        let under = (x, top + size as f32 * cell + 14.0);
        scene.text(char::from(b'a' + line as u8), under, letters, Anchor::Middle, Colour::MUTED);
        scene.text(size - line, (left - 8.0, y), letters, Anchor::End, Colour::MUTED);
    }

    if let Some(target) = step.square.map(centre) {
        for &attacker in &step.attackers {
            scene.stroke(&[centre(attacker), target], 0.06 * cell, Colour::RED);
        }
        match step.kind {
            Kind::Reject => {
                scene.disc(target, 0.27 * cell, Colour::RED);
                scene.cross(target, 0.11 * cell, 0.06 * cell, Colour::PAPER);
            }
            Kind::Remove => outline(scene, target, cell),
            _ => {}
        }
    }
    for square in cursor.queens() {
        let attacks = step.attackers.contains(&square);
        let colour = match step.kind {
            _ if attacks => Colour::RED,
            Kind::Solved => Colour::GREEN,
            _ if puzzle.placed().contains(&square) => Colour::BLUE,
            _ => Colour::INK,
        };
        if attacks {
            scene.disc(centre(square), 0.47 * cell, Colour::RED);
            scene.disc(centre(square), 0.43 * cell, Colour::PAPER);
        }
        queen(scene, centre(square), if attacks { 0.88 * cell } else { cell }, colour);
    }
}

fn scaled<const N: usize>(points: [Point; N], (x, y): Point, cell: f32) -> [Point; N] {
    points.map(|(dx, dy)| (x + dx * cell / 100.0, y + dy * cell / 100.0))
}

fn queen(scene: &mut Scene, centre: Point, cell: f32, colour: Colour) {
    let crown = scaled(CROWN, centre, cell);
    scene.polygon(&crown, colour);
    for &point in crown.iter().skip(1).step_by(2) {
        scene.disc(point, 0.052 * cell, colour);
    }
    scene.stroke(&scaled(BASE, centre, cell), 0.09 * cell, colour);
}

/// What is left of a queen that has been removed.
fn outline(scene: &mut Scene, centre: Point, cell: f32) {
    let crown = scaled(CROWN, centre, cell);
    scene.stroke(&[&crown[..], &crown[..1]].concat(), 0.025 * cell, Colour::INK);
    scene.stroke(&scaled(BASE, centre, cell), 0.025 * cell, Colour::INK);
}
