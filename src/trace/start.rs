//! A board of one's own, for a local search to start from.

use super::seek::check_size;
use super::words::names::{line_name, square_name};
use super::{By, Cursor, Method, Options, TooLarge, Trace};
use crate::{Puzzle, Square};

/// Why a search cannot start from these queens.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum StartError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error(
        "{0} does not start from a full board: choose hill-climbing, min-conflicts or annealing"
    )]
    NotLocal(Method),
    #[error("the start has a queen on {0}, which is off the board")]
    OffBoard(Square),
    #[error("the start has a queen on {square}, which the puzzle forbids")]
    Forbidden { square: String },
    #[error("the start needs one queen in each of the {by}, but {line} has none")]
    Empty { by: By, line: String },
    #[error("the start needs one queen in each of the {by}, but {line} has {first} and {second}")]
    Crowded { by: By, line: String, first: String, second: String },
}

impl Trace {
    /// A local search whose first board is not random, but has these queens beside the puzzle's
    /// own. With no queens at all, it is the same as [`new`](Self::new).
    ///
    /// ```
    /// use queens::trace::{Method, Options, Trace};
    /// use queens::{Puzzle, Square};
    ///
    /// let diagonal = [0, 1, 2, 3].map(|line| Square::new(line, line));
    /// let options = Options::default().method(Method::HillClimbing);
    /// let trace = Trace::starting_from(&Puzzle::new(4)?, options, &diagonal)?;
    /// assert_eq!(trace.start().step().conflicts, Some(6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless that makes one queen in each line, on squares that the puzzle allows.
    pub fn starting_from(
        puzzle: &Puzzle,
        options: Options,
        queens: &[Square],
    ) -> Result<Self, StartError> {
        if queens.is_empty() {
            return Ok(Self::new(puzzle, options)?);
        }
        check_size(puzzle)?;
        let own_start = checked(puzzle, options, queens)?;
        Ok(Self::from_start(Cursor::start(puzzle, options, &own_start)))
    }
}

/// These queens and the puzzle's own, line by line.
fn checked(
    puzzle: &Puzzle,
    options: Options,
    queens: &[Square],
) -> Result<Vec<Square>, StartError> {
    if !options.method.is_local() {
        return Err(StartError::NotLocal(options.method));
    }
    let size = puzzle.size();
    let by = options.by;
    let mut lines: Vec<Option<Square>> = vec![None; size as usize];
    for &queen in puzzle.placed().iter().chain(queens) {
        if !queen.is_on(size) {
            return Err(StartError::OffBoard(queen));
        }
        if puzzle.forbids(queen) {
            return Err(StartError::Forbidden { square: square_name(queen, size) });
        }
        let line = by.line(queen);
        let first = *lines[line as usize].get_or_insert(queen);
        if first != queen {
            return Err(StartError::Crowded {
                by,
                line: line_name(by, line, size).to_string(),
                first: square_name(first, size),
                second: square_name(queen, size),
            });
        }
    }
    let empty = |line| StartError::Empty { by, line: line_name(by, line, size).to_string() };
    (0..).zip(lines).map(|(line, queen)| queen.ok_or_else(|| empty(line))).collect()
}
