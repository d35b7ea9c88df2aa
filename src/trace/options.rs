//! Which search to trace.

use crate::Square;

/// The lines that the search fills, one queen to each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum By {
    /// Columns from the left, trying rows from the top.
    #[default]
    Columns,
    /// Rows from the top, trying columns from the left.
    Rows,
}

impl By {
    /// The square at this place along this line.
    pub(crate) fn square(self, line: u32, place: u32) -> Square {
        match self {
            Self::Columns => Square::new(place, line),
            Self::Rows => Square::new(line, place),
        }
    }

    /// The line of a square, and its place along that line.
    pub(crate) fn locate(self, square: Square) -> (u32, u32) {
        match self {
            Self::Columns => (square.column, square.row),
            Self::Rows => (square.row, square.column),
        }
    }
}

/// How much the search looks ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Not at all: it tries every square of the next line.
    #[default]
    Textbook,
    /// It tries only open squares, and backs up as soon as any empty line has none.
    ForwardChecking,
    /// Forward checking that always fills the line with the fewest open squares.
    FewestFirst,
}

/// Which search to trace. The default is the textbook's, by columns, to the first solution.
///
/// ```
/// use queens::trace::{By, Options};
///
/// let options = Options::default().by(By::Rows).all(true);
/// assert!(options.all);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// The lines to fill.
    pub by: By,
    /// How much to look ahead.
    pub method: Method,
    /// Whether to go on after the first solution.
    pub all: bool,
}

impl Options {
    /// Fills these lines.
    #[must_use]
    pub fn by(self, by: By) -> Self {
        Self { by, ..self }
    }

    /// Looks ahead in this way.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Goes on after the first solution, or not.
    #[must_use]
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }
}
