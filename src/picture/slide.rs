//! The layout of one step: the board, the tree or the plot, and the words under them.

use super::board::{Grid, MAX_SIZE, Position};
use super::error::PictureError;
use super::format::Format;
use super::legend::Legend;
use super::plot;
use super::scene::{Anchor, Area, Scene, text_width};
use super::style::{Colour, Style};
use super::tree::Tree;
use crate::phrases::{Count, Language, Phrase, phrase};
use crate::trace::Cursor;

pub(super) const WIDTH: u16 = 960;
pub(super) const HEIGHT: u16 = 540;
const MARGIN: f32 = 28.0;
const TOP: f32 = 22.0;
const BOARD_SIDE: f32 = 400.0;
/// The room for the board's coordinates.
const EDGE: f32 = 16.0;
/// From the top of the slide to the middle of each line of words under the board.
const LEGEND_Y: f32 = 461.0;
const SENTENCE_Y: f32 = 492.0;
const FOOT_Y: f32 = 521.0;

impl Style {
    /// The cursor's step as a 16:9 slide. `total` is the length of the trace, if it is known. An
    /// SVG carries its font, which browsers use.
    ///
    /// # Errors
    /// Unless N is from 1 to [`MAX_SIZE`], and for TikZ in Chinese.
    pub fn slide(
        self,
        cursor: &Cursor,
        total: Option<u64>,
        format: Format,
    ) -> Result<Vec<u8>, PictureError> {
        if format == Format::Tikz && self.language != Language::English {
            return Err(PictureError::Language);
        }
        Ok(format.render(&draw(cursor, total, self)?))
    }

    /// The slide as an element of a web page, in whatever font the browser has.
    #[cfg(feature = "page")]
    pub(crate) fn element(
        self,
        cursor: &Cursor,
        total: Option<u64>,
    ) -> Result<String, PictureError> {
        Ok(super::svg::render_with(&draw(cursor, total, self)?, ""))
    }
}

pub(super) fn draw(
    cursor: &Cursor,
    total: Option<u64>,
    style: Style,
) -> Result<Scene, PictureError> {
    let size = cursor.puzzle().size();
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(PictureError::Size(size));
    }
    let language = style.language;
    let width = f32::from(WIDTH);
    let step = Count(cursor.number());
    let sentence = cursor.sentence().say(language);
    let title = phrase!("slide-title", step = step, sentence = &sentence).say(language);
    let mut scene = Scene::new(width, HEIGHT.into(), style.theme, title);

    let grid = Grid { corner: (MARGIN + EDGE, TOP), pitch: (BOARD_SIDE / size as f32).floor() };
    Position::at_step(cursor, style.shade).draw(&mut scene, grid);
    grid.draw_coordinates(&mut scene, size);
    grid.draw_open_counts(&mut scene, cursor);

    let left = BOARD_SIDE + 2.0 * MARGIN + EDGE;
    let beside = Area { left, top: TOP, width: width - MARGIN - left, height: BOARD_SIDE + EDGE };
    let legend = if is_local(cursor) {
        plot::draw(&mut scene, cursor, total, language, beside);
        Legend::of_local_search(cursor)
    } else {
        let tree = Tree::new(cursor, style.unfold, beside.width);
        tree.draw(&mut scene, beside);
        Legend::of_backtracking(cursor, style.shade, tree.is_unfolded)
    };
    legend.draw(&mut scene, language, (MARGIN, LEGEND_Y), width - 2.0 * MARGIN);

    let fitting = (width - 2.0 * MARGIN) / text_width(&sentence);
    scene.text(sentence, (MARGIN, SENTENCE_Y), fitting.min(21.0), Anchor::Start, Colour::INK);
    draw_foot(&mut scene, cursor, total, language);
    Ok(scene)
}

/// The number of the step at the left, and the work so far at the right.
fn draw_foot(scene: &mut Scene, cursor: &Cursor, total: Option<u64>, language: Language) {
    let step = Count(cursor.number());
    let progress = match total {
        Some(total) => phrase!("slide-step-of", step = step, total = Count(total)),
        None => phrase!("slide-step", step = step),
    };
    let right = f32::from(WIDTH) - MARGIN;
    scene.text(progress.say(language), (MARGIN, FOOT_Y), 15.0, Anchor::Start, Colour::MUTED);
    scene.text(work(cursor).say(language), (right, FOOT_Y), 15.0, Anchor::End, Colour::MUTED);
}

/// A local search that has no board to start from is drawn as an exhausted tree.
fn is_local(cursor: &Cursor) -> bool {
    cursor.step().conflicts.is_some()
}

fn work(cursor: &Cursor) -> Phrase {
    let counts = cursor.counts();
    if is_local(cursor) {
        phrase!(
            "slide-local-work",
            moves = Count(counts.moves),
            sideways = Count(counts.sideways),
            restarts = Count(counts.restarts),
        )
    } else {
        phrase!(
            "slide-work",
            tries = Count(counts.tries),
            placements = Count(counts.placements),
            backtracks = Count(counts.backtracks),
        )
    }
}
