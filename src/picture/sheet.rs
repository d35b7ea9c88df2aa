//! Puzzles and solutions as figures, side by side on a sheet.

use super::board::{Grid, MAX_SIZE, Position};
use super::error::PictureError;
use super::format::Format;
use super::scene::{Anchor, Scene};
use super::style::{Colour, Theme};
use crate::solve::Reason;
use crate::{Puzzle, Square};

/// The side of a square, and the room for coordinates.
const PITCH: f32 = 48.0;
const MARGIN: f32 = 32.0;
/// On a sheet with more squares than this, only the queens are drawn.
const MARKED_SQUARES: u64 = 250_000;
const MOST_WITH_COORDINATES: usize = 100;

/// One board of a [`sheet`].
///
/// ```
/// use queens::picture::{self, Figure, Format};
/// use queens::{Puzzle, Square};
///
/// let puzzle = Puzzle::new(4)?.block([Square::new(0, 2)])?;
/// let figures = [Figure::new(&puzzle), Figure::new(&puzzle).answer([1, 3, 0, 2])];
/// assert!(picture::sheet(&figures, Format::Svg)?.starts_with(b"<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Figure<'a> {
    puzzle: &'a Puzzle,
    answer: Option<Vec<u32>>,
    reason: Option<&'a Reason>,
    shade: bool,
    label: Option<String>,
}

impl<'a> Figure<'a> {
    /// The question: its given queens and its forbidden squares.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, answer: None, reason: None, shade: false, label: None }
    }

    /// Adds a solution: for each row from the top, its queen's column, from 0.
    pub fn answer(self, columns: impl IntoIterator<Item = u32>) -> Self {
        Self { answer: Some(columns.into_iter().collect()), ..self }
    }

    /// Adds the [marks](Reason::marks) of the reason why the puzzle has no solution.
    pub fn reason(self, reason: &'a Reason) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// Shades the squares that the given queens attack, or not.
    pub fn shade(self, shade: bool) -> Self {
        Self { shade, ..self }
    }

    /// Writes a few words of English above the board.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    fn position(&self, has_only_queens: bool) -> Position<'a> {
        let answer = (0..).zip(self.answer.iter().flatten());
        let found = answer.map(|(row, &column)| Square::new(row, column));
        let given = self.puzzle.placed();
        let others = found.filter(|queen| given.binary_search(queen).is_err());
        let mut position = Position::new(self.puzzle, given.iter().copied().chain(others));
        position.has_only_queens = has_only_queens;
        if self.shade {
            position.shading = given.to_vec();
        }
        if let Some(reason) = self.reason {
            position.show_reason(reason);
        }
        position
    }
}

impl Format {
    /// Whether a [`sheet`] has room, to be asked before the boards are found.
    ///
    /// # Errors
    /// If so many boards of this size do not fit on one sheet.
    pub fn check_room(self, boards: u64, size: u32) -> Result<(), PictureError> {
        let most = self.most_boards(size);
        if boards > most { Err(PictureError::TooMany { format: self, size, most }) } else { Ok(()) }
    }
}

/// One picture of all the figures, in rows.
///
/// # Errors
/// If they are more than [`Format::most_boards`], or if they have more than 250,000 squares and
/// one has no answer. Of so many solutions, only the queens are drawn.
pub fn sheet(figures: &[Figure], format: Format) -> Result<Vec<u8>, PictureError> {
    let size = figures.iter().map(|figure| figure.puzzle.size()).max().unwrap_or(0);
    let boards = figures.len() as u64;
    let squares = u64::from(size.max(1)).pow(2);
    let are_answers = figures.iter().all(|figure| figure.answer.is_some());
    let most_marked = MARKED_SQUARES / squares;
    let mut most = format.most_boards(size);
    if !are_answers {
        // A question means nothing without its marks.
        most = most.min(most_marked);
    }
    if boards > most {
        return Err(PictureError::TooMany { format, size, most });
    }

    let plural = if boards == 1 { "" } else { "s" };
    let title = match figures {
        [Figure { reason: Some(reason), .. }] => format!("No solution: {reason}"),
        _ if are_answers => format!("{boards} solution{plural} of {size} queens"),
        _ => format!("{boards} puzzle{plural} of {size} queens"),
    };
    let across = (boards as f64).sqrt().ceil().max(1.0) as u64;
    let down = boards.div_ceil(across).max(1);
    let margin = MARGIN.max((size / 16) as f32 * PITCH);
    let slot = size as f32 * PITCH + 1.5 * margin;
    let mut scene = Scene::new(across as f32 * slot, down as f32 * slot, Theme::Light, title);
    let has_only_queens = boards > most_marked;
    let has_coordinates = size <= MAX_SIZE && figures.len() <= MOST_WITH_COORDINATES;
    for (index, figure) in (0..).zip(figures) {
        let x = (index % across) as f32 * slot;
        let y = (index / across) as f32 * slot;
        let grid = Grid { corner: (x + margin, y + margin / 2.0), pitch: PITCH };
        figure.position(has_only_queens).draw(&mut scene, grid);
        if let Some(label) = &figure.label {
            let (left, top) = grid.corner;
            scene.text(label, (left, top - 9.0), 13.0, Anchor::Start, Colour::MUTED);
        }
        if has_coordinates {
            grid.draw_coordinates(&mut scene, figure.puzzle.size());
        }
    }
    Ok(format.render(&scene))
}
