//! The rows that the scanner finds and the builder gathers.

use crate::notation::read::Position;

/// In place of a column: this row has no queen.
pub const HOLE: u32 = u32::MAX;

/// A number, and where it stands in the text.
pub type Located = (u32, Position);

/// The least and greatest of some numbers. Only they can be off the board.
#[derive(Clone, Copy, Default)]
pub struct Extremes(pub Option<[Located; 2]>);

impl Extremes {
    #[inline]
    pub fn add(&mut self, number: u32, at: Position) {
        let [least, greatest] = self.0.get_or_insert([(number, at); 2]);
        if number < least.0 {
            *least = (number, at);
        }
        if number > greatest.0 {
            *greatest = (number, at);
        }
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().flatten().for_each(|(number, at)| self.add(number, at));
    }

    pub fn holds_zero(self) -> bool {
        self.0.is_some_and(|[(least, _), _]| least == 0)
    }

    pub fn greatest(self) -> u32 {
        self.0.map_or(0, |[_, (greatest, _)]| greatest)
    }
}

/// Numbers that belong together: a row, or all the rows of a run.
#[derive(Clone, Default)]
pub struct Numbers {
    pub values: Vec<u32>,
    pub extremes: Extremes,
    pub start: Position,
}

impl Numbers {
    #[inline]
    pub fn push(&mut self, number: u32, at: Position) {
        if self.values.is_empty() {
            self.start = at;
        }
        self.values.push(number);
        if number != HOLE {
            self.extremes.add(number, at);
        }
    }

    pub fn append(&mut self, other: &Self) {
        if self.values.is_empty() {
            self.start = other.start;
        }
        self.values.extend(&other.values);
        self.extremes.merge(other.extremes);
    }

    pub fn clear(&mut self) {
        self.values.clear();
        self.extremes = Extremes::default();
    }

    pub fn pairs(&self) -> &[[u32; 2]] {
        self.values.as_chunks().0
    }
}

/// One square of a grid. What the last four mean depends on the rest of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Queen,
    Blocked,
    Star,
    Ring,
    Cross,
    Hash,
}

/// One line of a grid.
#[derive(Default)]
pub struct Cells {
    pub cells: Vec<Cell>,
    /// How many boards of equal width the line seems to cross.
    pub abreast: usize,
    /// The character, if the line may as well be a rule or a spreadsheet's blank row.
    pub rule: Option<char>,
    /// Which of `-` and `_` mark squares in it, as bits 0 and 1.
    pub strokes: u8,
    pub has_label: bool,
    /// Whether its last square is only the nothing after a separator.
    pub ends_in_blank: bool,
    pub start: Position,
}

/// What a key says of the rows after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// No key, or only a caption such as `Solution 1:`. Each board stands alone.
    #[default]
    Board,
    /// The queens of a puzzle whose other parts may follow.
    Queens(Base),
    Blocked(Base),
    Diagonals,
}

/// What a notation says about counting from 0 or from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Base {
    #[default]
    Unknown,
    Usually(u32),
    Always(u32),
}

/// A key whose value is one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Size,
    Base,
    DiagonalCount,
}
