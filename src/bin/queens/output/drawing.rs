//! A chessboard for the terminal. Whatever a colour says, a mark says too.

use std::collections::HashMap;
use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use queens::solve::Mark;
use queens::{Attack, Board, Puzzle, Square};

/// The background of a square, among the terminal's 256 colours.
struct Ground {
    light: u8,
    dark: u8,
}

const YELLOW: Ground = Ground { light: 220, dark: 220 };
const RED: Ground = Ground { light: 203, dark: 203 };
const GREEN: Ground = Ground { light: 157, dark: 114 };
const PINK: Ground = Ground { light: 217, dark: 210 };
const GREY: Ground = Ground { light: 250, dark: 247 };
const WOOD: Ground = Ground { light: 230, dark: 180 };
const BLACK: Ansi256Color = Ansi256Color(16);

/// A board with coordinates: chess names up to N = 26, and numbers above.
///
/// | Mark | Square |
/// | --- | --- |
/// | `♛`, or `Q` without colour | a queen |
/// | `!` after it | a highlighted queen |
/// | `-`, `\|`, `/`, `\` | the line of an attack |
/// | `#` | blocked, or on an excluded diagonal |
/// | `x`, `o` | closed or open, in a row or column that is short of room |
/// | `<` after it | the square of the current step |
pub struct Drawing<'a> {
    board: &'a Board,
    puzzle: Option<&'a Puzzle>,
    highlighted: Vec<Square>,
    attack: Option<Attack>,
    marks: &'a [(Square, Mark)],
    signs: HashMap<Square, char>,
    current: Option<Square>,
    base: u32,
}

impl<'a> Drawing<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            puzzle: None,
            highlighted: Vec::new(),
            attack: None,
            marks: &[],
            signs: HashMap::new(),
            current: None,
            base: 0,
        }
    }

    /// Shows the squares that the puzzle forbids.
    pub fn puzzle(self, puzzle: &'a Puzzle) -> Self {
        Self { puzzle: Some(puzzle), ..self }
    }

    /// Where numbered coordinates start.
    pub fn base(self, base: u32) -> Self {
        Self { base, ..self }
    }

    pub fn highlight(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.highlighted.extend(squares);
        self
    }

    /// Highlights the two queens and the line between them.
    pub fn attack(self, attack: Attack) -> Self {
        Self { attack: Some(attack), ..self }.highlight([attack.first, attack.second])
    }

    /// Shows a reason's marks, which are in the order of their squares.
    pub fn marks(self, marks: &'a [(Square, Mark)]) -> Self {
        let blamed = marks.iter().filter(|(_, mark)| *mark == Mark::Queen);
        Self { marks, ..self }.highlight(blamed.map(|&(queen, _)| queen))
    }

    /// Puts these characters on squares that have no queen.
    pub fn signs(self, signs: impl IntoIterator<Item = (Square, char)>) -> Self {
        Self { signs: signs.into_iter().collect(), ..self }
    }

    pub fn current(self, current: Option<Square>) -> Self {
        Self { current, ..self }
    }

    /// How many characters wide each line is, for a board of this size.
    pub fn width(size: u32) -> usize {
        digits(size) + 1 + size as usize * cell_width(size)
    }

    /// One line for each row, and one for the columns' names, all of the same width.
    pub fn lines(&self, colour: bool) -> Vec<String> {
        let size = self.board.size();
        let margin = digits(size);
        let label = if colour { Style::new().dimmed() } else { Style::new() };
        let mut lines = Vec::new();
        for row in 0..size {
            let name =
                if size <= Square::LARGEST_NAMED_BOARD { size - row } else { row + self.base };
            lines.push(format!("{label}{name:>margin$}{label:#} {}", self.squares(row, colour)));
        }
        lines.push(format!("{:margin$} {label}{}{label:#}", "", self.column_names()));
        lines
    }

    fn squares(&self, row: u32, colour: bool) -> String {
        let size = self.board.size();
        let width = cell_width(size) - 1;
        let mut line = String::new();
        let mut style = Style::new();
        for square in (0..size).map(|column| Square::new(row, column)) {
            if colour {
                style = self.style(square);
            }
            let mark = self.mark(square, colour);
            let _ = write!(line, "{style}{mark:>width$}{}", self.after_mark(square));
        }
        // One reset ends the whole row.
        let _ = write!(line, "{style:#}");
        line
    }

    fn column_names(&self) -> String {
        let size = self.board.size();
        let width = cell_width(size) - 1;
        let name = |column| match size {
            ..=Square::LARGEST_NAMED_BOARD => format!("{} ", Square::file_letter(column)),
            _ => format!("{:>width$} ", column + self.base),
        };
        (0..size).map(name).collect()
    }

    fn after_mark(&self, square: Square) -> char {
        if self.current == Some(square) {
            '<'
        } else if self.highlighted.contains(&square) {
            '!'
        } else {
            ' '
        }
    }

    fn mark(&self, square: Square, colour: bool) -> char {
        if self.board.has_queen(square) {
            if colour { '♛' } else { 'Q' }
        } else if let Some(&sign) = self.signs.get(&square) {
            sign
        } else if let Some(stroke) = self.stroke(square) {
            stroke
        } else if let Some(mark) = self.part_in_reason(square) {
            if mark == Mark::Open { 'o' } else { 'x' }
        } else if self.is_forbidden(square) {
            '#'
        } else if colour {
            ' '
        } else {
            '.'
        }
    }

    fn style(&self, square: Square) -> Style {
        let Ground { light, dark } = if self.current == Some(square) {
            YELLOW
        } else if self.highlighted.contains(&square) {
            RED
        } else if self.part_in_reason(square) == Some(Mark::Open) {
            GREEN
        } else if self.stroke(square).is_some() || self.part_in_reason(square).is_some() {
            PINK
        } else if self.is_forbidden(square) {
            GREY
        } else {
            WOOD
        };
        let ground = if (square.row + square.column).is_multiple_of(2) { light } else { dark };
        BLACK.on(Ansi256Color(ground))
    }

    fn part_in_reason(&self, square: Square) -> Option<Mark> {
        let index = self.marks.binary_search_by_key(&square, |&(square, _)| square).ok()?;
        Some(self.marks[index].1)
    }

    fn is_forbidden(&self, square: Square) -> bool {
        self.puzzle.is_some_and(|puzzle| puzzle.forbids(square))
    }

    /// The line's mark, if the square lies between the attacking queens.
    fn stroke(&self, square: Square) -> Option<char> {
        let Attack { first, second, .. } = self.attack?;
        let heading = |from: Square, to: Square| {
            Attack::between(from, to).map(|_| (to.row.cmp(&from.row), to.column.cmp(&from.column)))
        };
        let (down, right) = heading(first, second)?;
        let between = [heading(first, square), heading(square, second)] == [Some((down, right)); 2];
        if !between {
            None
        } else if down.is_eq() {
            Some('-')
        } else if right.is_eq() {
            Some('|')
        } else if down == right {
            Some('\\')
        } else {
            Some('/')
        }
    }
}

fn digits(size: u32) -> usize {
    size.max(1).ilog10() as usize + 1
}

/// Two characters look square. Numbered columns need more.
fn cell_width(size: u32) -> usize {
    if size <= Square::LARGEST_NAMED_BOARD { 2 } else { digits(size) + 1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attack_shows_without_colour() {
        let puzzle = Puzzle::new(4).unwrap().block([Square::new(1, 3)]).unwrap();
        for (queens, expected) in [
            ([(0, 0), (2, 2)], ["4 Q!. . . ", "3 . \\ . # ", "2 . . Q!. ", "1 . . . . "]),
            ([(0, 2), (2, 0)], ["4 . . Q!. ", "3 . / . # ", "2 Q!. . . ", "1 . . . . "]),
            ([(1, 1), (3, 1)], ["4 . . . . ", "3 . Q!. # ", "2 . | . . ", "1 . Q!. . "]),
            ([(3, 0), (3, 3)], ["4 . . . . ", "3 . . . # ", "2 . . . . ", "1 Q!- - Q!"]),
        ] {
            let board =
                Board::new(4, queens.map(|(row, column)| Square::new(row, column))).unwrap();
            let drawing =
                Drawing::new(&board).puzzle(&puzzle).attack(board.first_attack().unwrap());
            assert_eq!(drawing.lines(false)[..4], expected);
        }
    }
}
