//! Queens as a text gives them, and how their numbers become squares.

use super::{Choice, Entry, Form, Layout, Position, ReadError, Result};
use crate::phrases::phrase;
use crate::{Board, Puzzle, Square};

/// In place of a column: this row has no queen.
pub const HOLE: i32 = -1;
/// A longer list becomes squares in parts of this many rows.
const ROWS_AT_ONCE: usize = 1 << 20;

/// A board that shows its own size.
#[derive(Clone)]
pub struct Drawn {
    pub form: Form,
    pub size: u32,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    /// The mark of the queens.
    pub mark: Option<char>,
    pub labels: Labels,
    /// The mark that goes all round it, if that may be a frame and no squares.
    pub frame: Option<char>,
}

/// What the labels of a grid's rows and columns show.
#[derive(Clone, Copy, Default)]
pub struct Labels {
    /// They are not those of chess, which has a1 at the bottom left.
    pub differ_from_chess: bool,
    /// The top row or the left column has the number 1.
    pub count_from_one: bool,
}

impl Drawn {
    pub fn new(form: Form, size: u32) -> Self {
        Self {
            form,
            size,
            queens: Vec::new(),
            blocked: Vec::new(),
            mark: None,
            labels: Labels::default(),
            frame: None,
        }
    }

    /// The board inside its outermost squares.
    pub fn drop_frame(&mut self) {
        let inner = 1..self.size - 1;
        let moved = |square: &Square| {
            let is_inside = inner.contains(&square.row) && inner.contains(&square.column);
            is_inside.then(|| Square::new(square.row - 1, square.column - 1))
        };
        self.queens = self.queens.iter().filter_map(moved).collect();
        self.blocked = self.blocked.iter().filter_map(moved).collect();
        self.size -= 2;
        self.frame = None;
    }

    pub fn into_entry(self, position: Position) -> Result<Entry> {
        let layout = Layout { form: self.form, base: None, queen: self.mark, is_numbered: false };
        let refused = |error| ReadError::untranslated(error).at(position);
        let board = Board::new(self.size, self.queens).map_err(refused)?;
        let rules = Puzzle::new(self.size).and_then(|empty| empty.block(self.blocked));
        Ok(Entry {
            board,
            rules: rules.map_err(refused)?,
            position,
            layout,
            forms: 1 << self.form as u8,
            off_board: None,
            may_be_header: false,
        })
    }
}

/// Squares by their numbers: a column for each row, a row and a column for each square, or the
/// file and the rank of each chess name, both from 1.
#[derive(Clone)]
pub struct Numbered {
    pub form: Form,
    numbers: Vec<i32>,
    /// The least and the greatest number, apart from the holes of a list of columns.
    extremes: Option<(i32, i32)>,
}

impl Numbered {
    pub fn new(form: Form, numbers: Vec<i32>) -> Self {
        let present = numbers.iter().filter(|&&number| number != HOLE || form != Form::Columns);
        let widen = |(least, greatest): (i32, i32), &number: &i32| {
            (least.min(number), greatest.max(number))
        };
        let (least, greatest) = present.fold((i32::MAX, i32::MIN), widen);
        let extremes = if least <= greatest { Some((least, greatest)) } else { None };
        Self { form, numbers, extremes }
    }

    pub fn numbers(&self) -> &[i32] {
        &self.numbers
    }

    /// How many columns or squares there are.
    pub fn len(&self) -> usize {
        self.numbers.len() / if self.form == Form::Columns { 1 } else { 2 }
    }

    /// The side of the smallest board that has all these rows and columns, from either base.
    pub fn reach(&self) -> usize {
        let Some((least, greatest)) = self.extremes else { return 0 };
        greatest.max(0) as usize + usize::from(least <= 0)
    }

    /// N, if these are N squares that reach the edge of an N×N board.
    pub fn filled_size(&self) -> Option<u32> {
        let is_filled = self.len() > 0 && self.reach() == self.len();
        is_filled.then_some(self.len() as u32)
    }

    /// 0 if the numbers hold 0, or else 1 if they hold N.
    pub fn shown_base(&self, size: u32) -> Option<u32> {
        match self.extremes? {
            _ if self.form == Form::Squares => None,
            (..=0, _) => Some(0),
            (_, greatest) if greatest as u32 >= size => Some(1),
            _ => None,
        }
    }

    /// Whether it matters where the numbers count from.
    pub fn needs_base(&self) -> bool {
        self.form != Form::Squares && self.extremes.is_some()
    }

    /// The squares that are on the board, and the first number that is not.
    pub fn squares(mut self, size: u32, base: u32, transpose: bool) -> (Vec<Square>, Option<i32>) {
        let base = if self.form == Form::Squares { 1 } else { base };
        let index = |number: i32| {
            let index = u32::try_from(number).ok()?.checked_sub(base)?;
            (index < size).then_some(index)
        };
        let is_hole = |number: i32| number == HOLE && self.form == Form::Columns;
        let is_on = |(least, greatest)| index(least).and(index(greatest)).is_some();
        let mut off_board = None;
        if !self.extremes.is_none_or(is_on) {
            off_board =
                self.numbers.iter().copied().find(|&it| !is_hole(it) && index(it).is_none());
        }
        let square = |row: u32, column: u32| match transpose {
            true => Square::new(column, row),
            false => Square::new(row, column),
        };
        let pairs = self.numbers.as_chunks().0.iter();
        let squares = match self.form {
            Form::Pairs => pairs
                .filter_map(|&[row, column]| Some(square(index(row)?, index(column)?)))
                .collect(),
            Form::Squares => pairs
                .filter_map(|&[file, rank]| {
                    Some(Square::new(size - (index(rank)? + 1), index(file)?))
                })
                .collect(),
            _ if self.numbers.len() <= ROWS_AT_ONCE => {
                let mut squares = Vec::with_capacity(self.numbers.len());
                for (row, &number) in (0..).zip(&self.numbers) {
                    if let Some(column) = index(number) {
                        squares.push(square(row, column));
                    }
                }
                squares
            }
            _ => {
                // From the end, so that the numbers give their memory back as the squares take theirs.
                let mut squares = Vec::with_capacity(self.numbers.len());
                while let end @ 1.. = self.numbers.len() {
                    let start = end.saturating_sub(ROWS_AT_ONCE);
                    let rows = (start as u32..end as u32).zip(self.numbers.drain(start..)).rev();
                    squares.extend(rows.filter_map(|(row, it)| Some(square(row, index(it)?))));
                    self.numbers.shrink_to_fit();
                }
                squares.reverse();
                squares
            }
        };
        (squares, off_board)
    }
}

/// For numbers that could count from either base.
pub fn unknown_base(size: u32) -> ReadError {
    ReadError::new(phrase!("read-unknown-base", size = size)).ask(Choice::Base)
}

/// For squares that could be on a board of any size.
pub fn unknown_size() -> ReadError {
    ReadError::new(phrase!("read-unknown-size")).ask(Choice::Size)
}
