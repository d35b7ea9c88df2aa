//! A board whose squares are coloured by how many solutions have a queen there.

use super::board::{Grid, MAX_SIZE};
use super::chart::{Heading, LETTERS};
use super::error::PictureError;
use super::format::Format;
use super::piece::{Piece, cell};
use super::scene::{Anchor, Point, Scene};
use super::style::Colour;
use crate::count::BySquare;
use crate::{Puzzle, Square};

const MARGIN: f32 = 36.0;
/// The heights of the heading above the board, and of the key under it.
const HEADING: f32 = 64.0;
const KEY: f32 = 76.0;
/// Small boards still need room for the words.
const LEAST_WIDTH: f32 = 400.0;
const KEY_STEPS: u32 = 20;

/// The largest side of a heat map.
const LARGEST: u32 = 100;

/// Whether a [`heat_map`] of this size can be drawn, to be asked before the counting.
///
/// # Errors
/// If N is above 100.
#[doc(hidden)]
pub fn check_heat_map(size: u32, format: Format) -> Result<(), PictureError> {
    if size > LARGEST { Err(PictureError::TooMany { format, size, most: 0 }) } else { Ok(()) }
}

/// The puzzle's table as a picture. Up to N = 26 each square also shows its number.
///
/// ```
/// use queens::picture::{self, Format};
/// use queens::{Puzzle, count::Counter};
///
/// let board = Puzzle::new(8)?;
/// let table = Counter::new().count_by_square(&board)?;
/// assert!(picture::heat_map(&board, &table, Format::Svg)?.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If N is above 100.
pub fn heat_map(
    puzzle: &Puzzle,
    table: &BySquare,
    format: Format,
) -> Result<Vec<u8>, PictureError> {
    let size = table.size();
    check_heat_map(size, format)?;
    let is_given = |square: &Square| puzzle.placed().binary_search(square).is_ok();
    let scale = Scale::of(Square::all(size).filter(|it| !is_given(it)).map(|it| table.at(it)));
    let has_numbers = size <= MAX_SIZE;
    let digits = scale.most.to_string().len() as f32;
    let pitch = if has_numbers { (0.58 * LETTERS * digits + 8.0).max(48.0) } else { 12.0 };
    let side = size as f32 * pitch;
    let width = side.max(LEAST_WIDTH) + 2.0 * MARGIN;

    let totals = format!("N = {size}, with {} in all", table.total());
    let heading =
        Heading { title: "Solutions with a queen on each square", subtitle: Some(&totals) };
    let mut scene = Scene::chart(width, HEADING + side + KEY, heading);

    let grid = Grid { corner: ((width - side) / 2.0, HEADING), pitch };
    grid.draw_frame(&mut scene, size);
    for square in Square::all(size) {
        let centre = grid.centre(square);
        let count = table.at(square);
        let heat = scale.heat(count);
        let is_plain = count == 0 || is_given(&square);
        let colour = if is_plain { Colour::PAPER } else { Colour::heat(heat) };
        cell(&mut scene, centre, pitch - 1.0, colour);
        if is_given(&square) {
            Piece::Given.draw(&mut scene, centre, pitch);
        } else if puzzle.forbids(square) {
            Piece::Forbidden.draw(&mut scene, centre, pitch);
        } else if has_numbers {
            let ink = if is_plain { Colour::MUTED } else { Colour::on_heat(heat) };
            scene.text(count, centre, LETTERS, Anchor::Middle, ink);
        }
    }
    if has_numbers {
        grid.draw_coordinates(&mut scene, size);
    }
    scale.draw_key(&mut scene, (width / 2.0, HEADING + side + 48.0));
    Ok(format.render(&scene))
}

/// From the least count above 0 to the greatest, so that small differences show.
struct Scale {
    least: u128,
    most: u128,
}

impl Scale {
    fn of(counts: impl Iterator<Item = u128> + Clone) -> Self {
        let least = counts.clone().filter(|&count| count > 0).min().unwrap_or(0);
        Self { least, most: counts.max().unwrap_or(0) }
    }

    /// From 0 to 1.
    fn heat(&self, count: u128) -> f32 {
        if self.least == self.most {
            return 1.0;
        }
        count.saturating_sub(self.least) as f32 / (self.most - self.least) as f32
    }

    fn draw_key(&self, scene: &mut Scene, (middle, y): Point) {
        if self.least == self.most {
            return;
        }
        let step_width = 10.0;
        let reach = step_width * KEY_STEPS as f32 / 2.0;
        for step in 0..KEY_STEPS {
            let corner = (middle - reach + step as f32 * step_width, y - 7.0);
            let colour = Colour::heat(step as f32 / (KEY_STEPS - 1) as f32);
            // They overlap a little, or seams would show.
            scene.rectangle(corner, step_width + 0.5, 14.0, colour);
        }
        scene.label(self.least, (middle - reach - 8.0, y), Anchor::End);
        scene.label(self.most, (middle + reach + 8.0, y), Anchor::Start);
    }
}
