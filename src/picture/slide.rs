//! The layout of one step: the board, the tree, and the words under them.

use super::scene::{Anchor, Colour, HEIGHT, Scene, WIDTH};
use super::{MAX_SIZE, PictureError, board, caption, tree};
use crate::trace::Cursor;

const MARGIN: f32 = 28.0;
const BOARD_SIDE: f32 = 400.0;

pub(super) fn draw(cursor: &Cursor, total: Option<u64>) -> Result<Scene, PictureError> {
    let size = cursor.puzzle().size();
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(PictureError::Size(size));
    }
    let (width, height) = (f32::from(WIDTH), f32::from(HEIGHT));
    let mut scene = Scene::default();
    scene.rectangle((0.0, 0.0), width, height, Colour::PAPER);
    board::draw(&mut scene, cursor, (MARGIN + 16.0, 22.0), BOARD_SIDE);
    let left = BOARD_SIDE + 2.0 * MARGIN + 16.0;
    tree::draw(&mut scene, cursor, (left, 22.0), width - MARGIN - left, BOARD_SIDE + 16.0);

    let sentence = caption(cursor);
    // The viewer chooses the font of an SVG, so allow for letters as wide as DejaVu Sans has.
    let fitting = (width - 2.0 * MARGIN) / (0.53 * sentence.chars().count() as f32);
    scene.text(sentence, (MARGIN, 477.0), fitting.min(21.0), Anchor::Start, Colour::INK);

    let progress = match total {
        Some(total) => format!("step {} / {total}", cursor.number()),
        None => format!("step {}", cursor.number()),
    };
    let counts = cursor.counts();
    let work = format!(
        "tries {} · placements {} · backtracks {}",
        counts.tries, counts.placements, counts.backtracks
    );
    scene.text(progress, (MARGIN, 513.0), 16.0, Anchor::Start, Colour::MUTED);
    scene.text(work, (width - MARGIN, 513.0), 16.0, Anchor::End, Colour::MUTED);
    Ok(scene)
}
