//! From the lines of a grid to its boards.

use super::Purpose;
use super::row::{Cell, Cells};
use crate::notation::read::{Choice, MAX_GRID_SIZE, Position, ReadError};
use crate::{Board, Square, Verdict};

/// Lines of one width, so far.
#[derive(Default)]
pub struct Grid {
    cells: Vec<Cell>,
    lines: Vec<Line>,
    width: usize,
    abreast: usize,
    /// How many lines cannot be rules.
    solid: usize,
    strokes: u8,
    /// How many solid lines came before the first gap, if a gap has interrupted the grid.
    before_gap: Option<usize>,
    has_labels: bool,
}

#[derive(Clone, Copy)]
struct Line {
    start: Position,
    rule: Option<char>,
    ends_in_blank: bool,
}

/// One board of a grid.
pub struct Drawn {
    pub size: u32,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub start: Position,
}

/// What the next line means for the grid.
pub enum Fit {
    Joins,
    /// The grid ends before it.
    Follows,
    /// It is a rule, and no part of the grid.
    Divides,
}

impl Grid {
    /// Whether a grid is under way, which it is not while all its lines may be rules.
    pub fn is_open(&self) -> bool {
        self.solid > 0
    }

    pub fn is_one_line(&self) -> bool {
        self.lines.len() == 1
    }

    /// Whether the lines start with their rank, if more lines are due.
    pub fn has_labels(&self) -> Option<bool> {
        (self.is_open() && !self.is_complete()).then_some(self.has_labels)
    }

    pub fn is_complete(&self) -> bool {
        let rows = if self.solid == self.lines.len() { self.solid } else { self.rows().count() };
        self.solid == self.width || rows == self.width || rows * self.abreast == self.width
    }

    /// Whether the grid is square but for a separator that ends every line.
    fn has_spare_column(&self) -> bool {
        self.is_open()
            && self.lines.len() + 1 == self.width
            && self.lines.iter().all(|line| line.ends_in_blank)
    }

    /// Whether more rows are due after a blank line or a rule.
    pub fn outlasts_gap(&self) -> bool {
        let is_double_spaced = self.before_gap.is_some();
        self.is_open() && !self.is_complete() && (is_double_spaced || !self.has_spare_column())
    }

    pub fn fit(&self, line: &Cells) -> Result<Fit, ReadError> {
        let width = line.cells.len();
        if width > MAX_GRID_SIZE as usize {
            let message = format!("a grid has at most {MAX_GRID_SIZE} squares in a row");
            return Err(ReadError::at(line.start, message));
        }
        let is_full = self.solid == self.width;
        Ok(match (width == self.width, line.rule) {
            _ if self.lines.is_empty() => Fit::Joins,
            // Rules of the board's width without end must not fill the memory.
            (true, Some(_)) if self.lines.len() > 2 * self.width => Fit::Divides,
            (true, None) if is_full && self.before_gap.is_some_and(|rows| rows > 1) => {
                return Err(self.unfinished(self.before_gap.unwrap_or(0)));
            }
            (true, None) if is_full && width == 1 => {
                let message =
                    "these rows have one mark each: mark the empty squares too, with dots";
                return Err(ReadError::at(line.start, message));
            }
            (true, _) if !is_full => Fit::Joins,
            (false, Some(_)) if self.is_open() => Fit::Divides,
            (false, None) if self.is_open() && !self.is_complete() => {
                if self.before_gap == Some(self.solid) {
                    return Err(self.unfinished(self.solid));
                }
                let message = format!(
                    "this row has {width} square{}, but the row{} above it {}",
                    if width == 1 { "" } else { "s" },
                    if self.solid == 1 { "" } else { "s" },
                    format_args!("{} {}", if self.solid == 1 { "has" } else { "have" }, self.width),
                );
                return Err(ReadError::at(line.start, message));
            }
            _ => Fit::Follows,
        })
    }

    pub fn push(&mut self, line: &Cells) {
        if line.rule.is_none() {
            self.abreast =
                if self.solid == 0 || self.abreast == line.abreast { line.abreast } else { 1 };
            self.has_labels = line.has_label;
            self.strokes |= line.strokes;
            self.solid += 1;
        }
        self.width = line.cells.len();
        self.cells.extend(&line.cells);
        self.lines.push(Line {
            start: line.start,
            rule: line.rule,
            ends_in_blank: line.ends_in_blank,
        });
    }

    /// Notes a blank line or a rule, after which the grid goes on.
    pub fn interrupt(&mut self) {
        self.before_gap.get_or_insert(self.solid);
    }

    /// Ends the grid, and gives its boards from left to right.
    pub fn finish(&mut self, purpose: Purpose) -> Result<Vec<Drawn>, ReadError> {
        let mut boards = Vec::new();
        if self.lines.is_empty() {
            return Ok(boards);
        }
        let rows: Vec<usize> = self.rows().collect();
        let size = rows.len();
        if size == self.width || self.is_open() && size * self.abreast == self.width {
            // A lone `-` or `#` is no board.
            if self.is_open() || size > 1 {
                for left in (0..self.width).step_by(size) {
                    boards.push(self.board(&rows, left, purpose)?);
                }
            }
        } else if self.has_spare_column() {
            boards.push(self.board(&rows, 0, purpose)?);
        } else if self.is_open() {
            let before_gap = self.before_gap.filter(|&rows| rows < self.solid);
            return Err(self.unfinished(before_gap.unwrap_or(size)));
        }
        self.cells.clear();
        self.lines.clear();
        (self.solid, self.strokes, self.abreast, self.before_gap) = (0, 0, 0, None);
        Ok(boards)
    }

    /// The lines that are rows of the board. A line of dashes is one only if dashes mark the empty
    /// squares elsewhere, and the board lacks rows.
    fn rows(&self) -> impl Iterator<Item = usize> {
        (0..self.lines.len()).filter(|&index| match self.lines[index].rule {
            None => true,
            Some(_) if self.solid == self.width => false,
            Some('-') => self.solid == 0 || self.strokes & 1 != 0,
            Some('_') => self.solid == 0 || self.strokes & 2 != 0,
            Some(_) => true,
        })
    }

    fn unfinished(&self, rows: usize) -> ReadError {
        let first = self.rows().next().map_or_else(Position::default, |row| self.lines[row].start);
        let (width, plural) = (self.width, if rows == 1 { "" } else { "s" });
        let message = format!(
            "the grid that starts here is not square: it has {rows} row{plural} of {width}"
        );
        ReadError::at(first, message)
    }

    fn board(&self, rows: &[usize], left: usize, purpose: Purpose) -> Result<Drawn, ReadError> {
        let (size, start) = (rows.len() as u32, self.lines[rows[0]].start);
        let cells_of = |&line: &usize| &self.cells[line * self.width + left..][..rows.len()];
        let present = rows.iter().flat_map(cells_of).fold(0u8, |set, &cell| set | 1 << cell as u8);
        let has = |cell: Cell| present & 1 << cell as u8 != 0;
        let squares_of = |wanted: Cell| {
            let mut squares = Vec::with_capacity(if has(wanted) { rows.len() } else { 0 });
            for (row, cells) in (0..).zip(rows.iter().map(cells_of)).filter(|_| has(wanted)) {
                let columns = (0..).zip(cells).filter(|&(_, &cell)| cell == wanted);
                squares.extend(columns.map(|(column, _)| Square::new(row, column)));
            }
            squares
        };

        // Where nothing else marks the empty squares, one of the doubtful marks does.
        let ground = [Cell::Empty, Cell::Star, Cell::Ring, Cell::Cross, Cell::Hash];
        let ground = ground.into_iter().find(|&cell| has(cell));
        let mut queens = squares_of(Cell::Queen);
        for (cell, character) in [(Cell::Star, '*'), (Cell::Ring, 'o'), (Cell::Cross, 'x')] {
            if !has(cell) || ground == Some(cell) {
                continue;
            }
            let marked = squares_of(cell);
            if cell != Cell::Star && queens.is_empty() && are_queens(&marked, size, purpose) {
                queens = marked;
                continue;
            }
            let line = self.lines[rows[marked[0].row as usize]].start;
            let message =
                format!("`{character}` may mark a blocked square, a queen or an empty square");
            return Err(ReadError::at(line, message).decided_by(Choice::Mark(character)));
        }
        let mut blocked = squares_of(Cell::Blocked);
        let hashes = if ground == Some(Cell::Hash) { Vec::new() } else { squares_of(Cell::Hash) };
        if purpose == Purpose::Boards && queens.is_empty() && hashes.len() == rows.len() {
            queens = hashes;
        } else {
            blocked.extend(hashes);
        }
        Ok(Drawn { size, queens, blocked, start })
    }
}

/// Whether the marks of a grid with no other queens leave no doubt. A board to check needs its N
/// queens; in a puzzle they could be blocked squares, unless they form a solution.
fn are_queens(marked: &[Square], size: u32, purpose: Purpose) -> bool {
    let is_solved = |board: Board| board.verdict() == Verdict::Solved;
    marked.len() == size as usize
        && (purpose == Purpose::Boards || Board::new(size, marked.to_vec()).is_ok_and(is_solved))
}
