//! Which search to trace.

use serde::Serialize;
use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::Square;

/// The lines that the search fills, one queen to each.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumMessage,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(into = "&'static str")]
pub enum By {
    /// Columns from the left, trying rows from the top.
    #[default]
    #[strum(to_string = "columns", serialize = "column", serialize = "col", serialize = "cols")]
    Columns,
    /// Rows from the top, trying columns from the left.
    #[strum(to_string = "rows", serialize = "row")]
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

    /// The line of a square.
    pub(crate) fn line(self, square: Square) -> u32 {
        self.locate(square).0
    }

    /// The place of a square along its line.
    pub(crate) fn place(self, square: Square) -> u32 {
        self.locate(square).1
    }

    /// The line of a square, and its place along that line.
    pub(crate) fn locate(self, square: Square) -> (u32, u32) {
        match self {
            Self::Columns => (square.column, square.row),
            Self::Rows => (square.row, square.column),
        }
    }
}

/// How to search: three ways of backtracking, and three of local search.
///
/// It displays as its [name](Self::name), and parses from that or from another in common use.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumMessage,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(into = "&'static str")]
#[non_exhaustive]
pub enum Method {
    /// Try every square of the next line.
    #[default]
    #[strum(to_string = "textbook", serialize = "backtracking")]
    Textbook,
    /// Try only open squares, and back up as soon as any line has none.
    #[strum(to_string = "forward-checking", serialize = "forward", serialize = "fc")]
    ForwardChecking,
    /// The same, always filling the line with the fewest open squares; also called mrv.
    #[strum(to_string = "fewest-first", serialize = "mrv")]
    FewestFirst,
    /// Make the best of all moves, until none removes a conflict.
    HillClimbing,
    /// Move a random attacked queen to where she has the fewest attackers.
    #[strum(to_string = "min-conflicts", serialize = "min-conflict")]
    MinConflicts,
    /// Try random moves, and take a worse one by a chance that shrinks.
    #[strum(to_string = "annealing", serialize = "simulated-annealing")]
    Annealing,
}

impl Method {
    /// Every method, the textbook's first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether it starts with a queen in every line and moves them, as against backtracking.
    pub fn is_local(self) -> bool {
        matches!(self, Self::HillClimbing | Self::MinConflicts | Self::Annealing)
    }

    /// Whether it backtracks, and keeps track of the squares that are left to each line.
    pub fn looks_ahead(self) -> bool {
        matches!(self, Self::ForwardChecking | Self::FewestFirst)
    }

    /// The name on the command line and in links, such as `hill-climbing`.
    pub fn name(self) -> &'static str {
        self.into()
    }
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
    /// How to search.
    pub method: Method,
    /// Whether backtracking goes on after the first solution.
    pub all: bool,
    /// Decides the random choices of a local search.
    pub seed: u64,
    /// How many moves in a row hill climbing may make that leave the conflicts as they are.
    pub sideways: u32,
}

impl Options {
    /// Fills these lines.
    #[must_use]
    pub fn by(self, by: By) -> Self {
        Self { by, ..self }
    }

    /// Searches in this way.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Goes on after the first solution, or not.
    #[must_use]
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// Takes other random choices. The same seed gives the same steps on every machine.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Allows this many sideways moves in a row.
    #[must_use]
    pub fn sideways(self, sideways: u32) -> Self {
        Self { sideways, ..self }
    }

    /// A setting that cannot be honoured if the search is made with each of these methods.
    #[doc(hidden)]
    pub fn mismatch(self, methods: &[Method]) -> Option<Mismatch> {
        if self.all && methods.iter().any(|method| method.is_local()) {
            return Some(Mismatch::All);
        }
        if self.sideways > 0 && !methods.contains(&Method::HillClimbing) {
            return Some(Mismatch::Sideways);
        }
        None
    }
}

/// The most sideways moves in a row that the command, the page and Python take.
#[doc(hidden)]
pub const MAX_SIDEWAYS: u32 = 1_000_000;

/// A setting of [`Options`] that does not suit a method.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    /// A local search finds only one solution.
    All,
    /// Only hill climbing moves sideways.
    Sideways,
}
