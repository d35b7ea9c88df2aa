//! One board, of a slide or of a sheet.

use super::piece::{Piece, cell};
use super::scene::{Anchor, Point, Rectangle, Scene, Shape};
use super::style::Colour;
use crate::solve::{Mark, Reason};
use crate::trace::{By, Cursor, Kind, Method, Step};
use crate::{Attack, Puzzle, Square};

/// The largest side of a board on a slide: one letter for each column.
pub const MAX_SIZE: u32 = Square::LARGEST_NAMED_BOARD;

/// Where a board lies.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) corner: Point,
    /// The side of a square.
    pub(super) pitch: f32,
}

impl Grid {
    pub(super) fn centre(self, square: Square) -> Point {
        let along = |start: f32, line: u32| start + (line as f32 + 0.5) * self.pitch;
        (along(self.corner.0, square.column), along(self.corner.1, square.row))
    }

    pub(super) fn draw_coordinates(self, scene: &mut Scene, size: u32) {
        let letters = self.letters();
        let (left, top) = self.corner;
        for line in 0..size {
            let (x, y) = self.centre(Square::new(line, line));
            let under = (x, top + size as f32 * self.pitch + 14.0);
            let file = Square::file_letter(line);
            scene.text(file, under, letters, Anchor::Middle, Colour::MUTED);
            scene.text(size - line, (left - 8.0, y), letters, Anchor::End, Colour::MUTED);
        }
    }

    /// Above each empty column, or at the right of each empty row, how many squares it has left.
    pub(super) fn draw_open_counts(self, scene: &mut Scene, cursor: &Cursor) {
        let (left, top) = self.corner;
        let side = cursor.puzzle().size() as f32 * self.pitch;
        for open in cursor.open_lines() {
            let (x, y) = self.centre(Square::new(open.line, open.line));
            let at = match cursor.options().by {
                By::Columns => (x, top - 11.5),
                By::Rows => (left + side + 13.0, y),
            };
            open_count(scene, open.squares.len(), at, self.letters().min(13.0));
        }
    }

    pub(super) fn draw_frame(self, scene: &mut Scene, size: u32) {
        let (x, y) = self.corner;
        let side = size as f32 * self.pitch + 2.0;
        scene.rectangle((x - 1.0, y - 1.0), side, side, Colour::RULE);
    }

    fn letters(self) -> f32 {
        (0.7 * self.pitch).min(16.0)
    }

    fn draw_squares(self, scene: &mut Scene, size: u32) {
        let Self { corner: (x, y), pitch } = self;
        let side = size as f32 * pitch;
        self.draw_frame(scene, size);
        scene.rectangle(self.corner, side, side, Colour::LIGHT_SQUARE);
        let stripes = (1..size).step_by(2).map(|line| line as f32 * pitch).flat_map(|offset| {
            let down = Rectangle { corner: (x + offset, y), width: pitch, height: side };
            [down, Rectangle { corner: (x, y + offset), width: side, height: pitch }]
        });
        scene.shapes.push((Shape::Rectangles(stripes.collect()), Colour::DARK_SQUARE));
    }
}

/// All that a board shows.
pub(super) struct Position<'a> {
    puzzle: &'a Puzzle,
    queens: Vec<Square>,
    /// For a board with too many squares to look at each.
    pub(super) has_only_queens: bool,
    /// The queens whose attacks are shaded.
    pub(super) shading: Vec<Square>,
    is_solved: bool,
    current: Option<Square>,
    /// The queens to draw in red, and the lines along which they attack.
    attackers: Vec<Square>,
    attacks: Vec<[Square; 2]>,
    arrow: Option<[Square; 2]>,
    pieces: Vec<(Square, Piece)>,
    /// In a local search, each square shows the number that the method goes by.
    numbered: Option<&'a Cursor>,
}

impl<'a> Position<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, queens: impl Iterator<Item = Square>) -> Self {
        Self {
            puzzle,
            queens: queens.collect(),
            has_only_queens: false,
            shading: Vec::new(),
            is_solved: false,
            current: None,
            attackers: Vec::new(),
            attacks: Vec::new(),
            arrow: None,
            pieces: Vec::new(),
            numbered: None,
        }
    }

    pub(super) fn at_step(cursor: &'a Cursor, shade: bool) -> Self {
        let mut board = Self::new(cursor.puzzle(), cursor.queens());
        let step = cursor.step();
        board.is_solved = step.kind == Kind::Solved;
        board.current = step.square;
        if step.conflicts.is_some() {
            board.numbered = Some(cursor);
            board.show_local_step(&step);
        } else {
            board.show_backtracking_step(step, shade || cursor.options().method.looks_ahead());
        }
        board
    }

    fn show_local_step(&mut self, step: &Step) {
        let pairs = self.queens.iter().flat_map(|&a| self.queens.iter().map(move |&b| [a, b]));
        self.attacks = pairs.filter(|&[a, b]| a < b && attacks(a, b)).collect();
        self.attackers = self.attacks.concat();
        if let (Some(from), Some(to)) = (step.from, step.square)
            && from != to
        {
            self.arrow = Some([from, to]);
            if step.kind == Kind::Stay {
                self.pieces.push((to, Piece::Rejected));
            }
        }
    }

    fn show_backtracking_step(&mut self, step: Step, shade: bool) {
        if shade {
            self.shading.clone_from(&self.queens);
        }
        match (step.kind, step.square) {
            (Kind::Reject, Some(square)) => {
                self.pieces.push((square, Piece::Rejected));
                self.attacks = step.attackers.iter().map(|&queen| [queen, square]).collect();
                self.attackers = step.attackers;
            }
            (Kind::Remove, Some(square)) => self.pieces.push((square, Piece::Removed)),
            _ => {}
        }
    }

    pub(super) fn show_reason(&mut self, reason: &Reason) {
        if let Reason::Attack(attack) = reason {
            self.attacks.push([attack.first, attack.second]);
        }
        for (square, mark) in reason.marks(self.puzzle) {
            match mark {
                Mark::Queen => self.attackers.push(square),
                Mark::Open => self.pieces.push((square, Piece::Open)),
                Mark::Closed => self.pieces.push((square, Piece::Rejected)),
            }
        }
    }

    pub(super) fn draw(&self, scene: &mut Scene, grid: Grid) {
        let size = self.puzzle.size();
        let pitch = grid.pitch;
        grid.draw_squares(scene, size);
        if !self.has_only_queens {
            for square in Square::all(size) {
                self.draw_ground(scene, square, grid);
            }
        }
        let width = if self.numbered.is_some() { 0.03 } else { 0.06 } * pitch;
        for ends in &self.attacks {
            scene.stroke(&ends.map(|end| grid.centre(end)), width, Colour::ATTACK);
        }
        if let Some(ends) = self.arrow {
            arrow(scene, ends.map(|end| grid.centre(end)), pitch);
        }
        for &(square, piece) in &self.pieces {
            piece.draw(scene, grid.centre(square), pitch);
        }
        for &square in &self.queens {
            self.queen_on(square).draw(scene, grid.centre(square), pitch);
        }
        if let Some(cursor) = self.numbered {
            for square in Square::all(size).filter(|&square| !self.puzzle.forbids(square)) {
                let is_taken = self.queens.contains(&square) || self.current == Some(square);
                number(scene, score(cursor, square), grid.centre(square), pitch, is_taken);
            }
        }
    }

    /// How the queen on this square looks.
    fn queen_on(&self, square: Square) -> Piece {
        if self.attackers.contains(&square) {
            Piece::Attacker
        } else if self.is_solved {
            Piece::Queen(Colour::SOLVED)
        } else if self.puzzle.placed().binary_search(&square).is_ok() {
            Piece::Given
        } else {
            Piece::Queen(Colour::PIECE)
        }
    }

    fn draw_ground(&self, scene: &mut Scene, square: Square, grid: Grid) {
        let centre = grid.centre(square);
        let pitch = grid.pitch;
        let is_shaded = !self.shading.contains(&square)
            && self.shading.iter().any(|&queen| attacks(queen, square));
        if self.current == Some(square) {
            cell(scene, centre, pitch, Colour::CURRENT);
        } else if is_shaded {
            let is_light = (square.row + square.column).is_multiple_of(2);
            let shade = if is_light { Colour::LIGHT_SHADE } else { Colour::DARK_SHADE };
            cell(scene, centre, pitch, shade);
        }
        if self.puzzle.forbids(square) {
            Piece::Forbidden.draw(scene, centre, pitch);
        } else if is_shaded {
            Piece::Attacked.draw(scene, centre, pitch);
        }
    }
}

/// The number that a local search goes by, in choosing this square or another.
fn score(cursor: &Cursor, square: Square) -> u32 {
    match cursor.options().method {
        Method::HillClimbing => cursor.conflicts_after_move_to(square).unwrap_or_default(),
        _ => cursor.attackers(square),
    }
}

pub(super) fn open_count(scene: &mut Scene, count: usize, at: Point, letters: f32) {
    let colour = if count == 0 { Colour::ATTACK } else { Colour::GIVEN };
    scene.disc(at, 0.72 * letters, colour);
    scene.text(count, at, letters, Anchor::Middle, Colour::WHITE);
}

/// In a corner if a piece has the middle.
fn number(scene: &mut Scene, count: u32, (x, y): Point, pitch: f32, is_taken: bool) {
    let aside = if is_taken { 0.31 } else { 0.0 };
    let letters = if is_taken { 0.27 } else { 0.38 } * pitch;
    let at = (x - aside * pitch, y - aside * pitch);
    let radius = if count < 10 { 0.55 } else { 0.72 };
    scene.disc(at, radius * letters, Colour::WHITE);
    scene.text(count, at, letters, Anchor::Middle, Colour::PIECE);
}

fn attacks(queen: Square, square: Square) -> bool {
    Attack::between(queen, square).is_some()
}

/// Along a row or a column, to the edge of the square that it points at.
pub(super) fn arrow(scene: &mut Scene, [(x, y), (to_x, to_y)]: [Point; 2], pitch: f32) {
    let length = (to_x - x).abs() + (to_y - y).abs();
    let dx = pitch * (to_x - x) / length;
    let dy = pitch * (to_y - y) / length;
    let at = |back: f32, aside: f32| (to_x - back * dx + aside * dy, to_y - back * dy + aside * dx);
    scene.stroke(&[(x, y), at(0.6, 0.0)], 0.08 * pitch, Colour::GIVEN);
    scene.polygon(&[at(0.42, 0.0), at(0.72, 0.18), at(0.72, -0.18)], Colour::GIVEN);
}
